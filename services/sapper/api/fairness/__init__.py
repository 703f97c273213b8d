"""Shares one process among its clients, so that none can take it from the others.

connections   sockets, and the bytes that wait in them
bodies        the memory that requests' bodies take
turns         the time of the event loop
queue         the threads, on which all costly work runs
routing       how a route joins all this
"""
