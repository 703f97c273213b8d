SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE public.alarms (
    kind text NOT NULL,
    subject text NOT NULL,
    raised_at double precision NOT NULL
);


CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);


CREATE TABLE public.blocked_words (
    folded text NOT NULL,
    word text NOT NULL,
    whole boolean NOT NULL
);


CREATE TABLE public.changes (
    id text NOT NULL,
    at double precision NOT NULL,
    source text NOT NULL,
    text text NOT NULL
);


CREATE TABLE public.counters (
    name text NOT NULL,
    label text NOT NULL,
    minute integer NOT NULL,
    amount bigint NOT NULL
);


CREATE TABLE public.dailies (
    day date NOT NULL,
    fingerprint text NOT NULL,
    code text NOT NULL,
    bbbv integer NOT NULL,
    opening integer NOT NULL,
    grade text NOT NULL,
    tries integer NOT NULL,
    rejections json NOT NULL
);


CREATE TABLE public.entries (
    id bigint NOT NULL,
    mode text NOT NULL,
    week text NOT NULL,
    name text NOT NULL,
    ms integer NOT NULL,
    bbbv integer NOT NULL,
    key_hash text NOT NULL
);


CREATE SEQUENCE public.entries_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE public.entries_id_seq OWNED BY public.entries.id;


CREATE TABLE public.heartbeats (
    name text NOT NULL,
    role text NOT NULL,
    started_at double precision NOT NULL,
    seen_at double precision NOT NULL,
    job text
);


CREATE TABLE public.pool (
    id bigint NOT NULL,
    mode text NOT NULL,
    code text NOT NULL,
    document text NOT NULL
);


CREATE SEQUENCE public.pool_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE public.pool_id_seq OWNED BY public.pool.id;


CREATE TABLE public.replaced_dailies (
    fingerprint text NOT NULL,
    day date NOT NULL,
    successor_tries integer NOT NULL
);


CREATE TABLE public.secrets (
    name text NOT NULL,
    value text NOT NULL
);


CREATE TABLE public.spent_tickets (
    signature text NOT NULL,
    expires_at double precision NOT NULL,
    entry_id bigint
);


ALTER TABLE ONLY public.entries ALTER COLUMN id SET DEFAULT nextval('public.entries_id_seq'::regclass);


ALTER TABLE ONLY public.pool ALTER COLUMN id SET DEFAULT nextval('public.pool_id_seq'::regclass);


INSERT INTO public.alembic_version VALUES ('0003');


INSERT INTO public.blocked_words VALUES ('bad', 'Bäd', false);
INSERT INTO public.blocked_words VALUES ('worse', 'worse', true);


INSERT INTO public.changes VALUES ('87b67a5b21572ebc', 1798523255.2333, 'command line', 'Replaced the Daily of 2090-02-01 with a new tough board.');
INSERT INTO public.changes VALUES ('3e37bd338ab4e65e', 1798523260.2118, '127.0.0.1', 'Blocked “Bäd”.');
INSERT INTO public.changes VALUES ('f6ce2cf11dd4cb1f', 1798523260.2191, '127.0.0.1', 'Blocked “worse” as a whole word.');


INSERT INTO public.counters VALUES ('made', 'daily', 29975387, 61);
INSERT INTO public.counters VALUES ('rechecked', 'daily', 29975387, 25);
INSERT INTO public.counters VALUES ('rechecked', 'pool', 29975387, 12);
INSERT INTO public.counters VALUES ('handed_out', 'beginner-ng', 29975387, 1);
INSERT INTO public.counters VALUES ('made', 'beginner-ng', 29975387, 5);
INSERT INTO public.counters VALUES ('made', 'intermediate-ng', 29975387, 4);
INSERT INTO public.counters VALUES ('made', 'expert-ng', 29975387, 4);
INSERT INTO public.counters VALUES ('made', 'beginner-hard', 29975387, 4);
INSERT INTO public.counters VALUES ('made', 'intermediate-hard', 29975387, 4);
INSERT INTO public.counters VALUES ('made', 'expert-hard', 29975387, 4);
INSERT INTO public.counters VALUES ('worker_boards', 'vm', 29975387, 65);
INSERT INTO public.counters VALUES ('worker_jobs', 'vm', 29975387, 15);


INSERT INTO public.dailies VALUES ('2026-11-01', '6d7407e2f8195b127feed4aa5a92dae5', 'ARAQCw0BAIcghBYCwAgAEiAAEAABBCwCKAUQBQAQAAIKAUQCAAAA852296cc', 54, 17, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-02', 'd5414a5e49b9460cedb347746a6c8696', 'ARAQCgIJAAgIRBBBAAAAAEDSUoIpgAAAAAoAAAHSCABYEAgGUAAA55339fbb', 67, 24, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-03', 'a32e8ab07e66d3009ee81b32638245eb', 'ARAQBApVBAEQAAwMABQIoQICAIIgAAECCRISgAABQgAgAMgBAQAAb4b3aaf2', 63, 32, 'pair', 3, '{"unsolved": 1, "disagreement": 0, "easy": 0, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-04', '4aa2aa831a24c21c086bd0f9db272a36', 'ARAQCAcABKAAYukAwBAgzBkggAAAAAAARBAgBATCEAhgAAABiAAAf8d0e1e0', 70, 53, 'pair', 2, '{"unsolved": 1, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-05', 'bd69b0fd6573a4ec9e24f554d8411c90', 'ARAQBAQUCACgKAwAAQCEAAABAiAAMeECkEFACRAWIwAAABQAIAAA625e32de', 64, 58, 'pair', 3, '{"unsolved": 0, "disagreement": 0, "easy": 1, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-06', 'c8eb3d8df9c80778d5db45c5dfdbbdd7', 'ARAQBQWggAEiIABBECCgAIDABCVQAAEjhAGABFECAAAIQAAiAgAA4659f159', 75, 31, 'pair', 2, '{"unsolved": 1, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-07', '8674a269ec1dd6ec779cecccac8e34ae', 'ARAQAwokLgAAoIAKAhAIACIBIDiAAWjAFAAAkABABAADBGAgAAAAeee55ec3', 61, 18, 'pair', 8, '{"unsolved": 4, "disagreement": 0, "easy": 2, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-08', '266c3a9d56e6a50e4359c9735a471e82', 'ARAQBgmhAQBQRKYBEAEAARBQBAAKQQEAgIAICgEEAIQAAYEEAwAAeea70685', 58, 64, 'pair', 4, '{"unsolved": 2, "disagreement": 0, "easy": 1, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-09', '68cae82c43b8dcec78d88b2262dda81b', 'ARAQDQdACDCQCEAGAIRAAeAAIAIQQCAIAgIAgCGQBCAuAAARwAAAfa87f6d3', 53, 42, 'pair', 4, '{"unsolved": 1, "disagreement": 0, "easy": 1, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-10', '5e4e699b2bde008ef14afd76386d3d3d', 'ARAQDA0AgAFoBCkkAAQAFQgIAWgIAABgEgAhRAAIASAQCGCAKAAA90d0bfcc', 61, 23, 'pair', 20, '{"unsolved": 12, "disagreement": 0, "easy": 3, "opening": 0, "bbbv": 4, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-11', '6a8ba1db367ee64c4ad2c8d1558a4d1b', 'ARAQBgcQwEKgAgABgFAAFAAIIJAgAUQagAwgAAQEBEgoAQAmAAAAbc097dcf', 81, 16, 'pair', 9, '{"unsolved": 2, "disagreement": 0, "easy": 4, "opening": 1, "bbbv": 1, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-12', 'a5a474d539ffec5b95f5d256743c227d', 'ARAQBg28QggEAhBQAEIAABAAMAAQSyACEAAIQhAABGQWIAACQAAAaa9f8975', 59, 42, 'pair', 3, '{"unsolved": 2, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-13', '91ca72eb224f713ffe7aba606e20e86b', 'ARAQBAIAEAQAchACwAAkBiKAEAAUAqIIBADAEgAQAAwKcgAIAAAAfb5361a3', 67, 49, 'pair', 13, '{"unsolved": 5, "disagreement": 0, "easy": 4, "opening": 1, "bbbv": 2, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-14', '89361819fd61e1e26d6c73a1bb9ff005', 'ARAQBAIiApAAAgUFAQggCAIIASgQAABRJIQgBAgCAMBFIAADgAAA2a093a15', 62, 24, 'pair', 11, '{"unsolved": 5, "disagreement": 0, "easy": 3, "opening": 2, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-15', '471e95892d2202c256a32c10f55ba322', 'ARAQCAcABARAAAACgBogSIyAIMgBIExQAEAAoBAAFCAQAAAhRwAAe17c1b7d', 59, 67, 'pair', 5, '{"unsolved": 2, "disagreement": 0, "easy": 2, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-16', '07fdb3f29049c8ba21d27a8534900235', 'ARAQCgiAEAgFEHBABIoAQBEAEISAAAMQBAAAAABAkpFAkAgkkAAA07592adc', 77, 56, 'pair', 2, '{"unsolved": 0, "disagreement": 0, "easy": 1, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-17', '9974e008b17d9c8aa674dbe31a4f2560', 'ARAQCgJAIBQASAIDBAUgEAgAEADIQIAAAIMABBEAgKSKJAITAAAAf9a89cdd', 67, 42, 'pair', 5, '{"unsolved": 2, "disagreement": 0, "easy": 1, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-18', '73c27e2f6b0e15907122a637da7b9052', 'ARAQDA0AIAEASYEAQQBACCgBLQMAAIBZAAASgQGQwIAAACwQgAAA0bc63c61', 68, 15, 'pair', 3, '{"unsolved": 1, "disagreement": 0, "easy": 0, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-19', 'b47e10155fa7d1689ec2d539955a0c90', 'ARAQAgUEAACAEQjACiA-QCUAAAUhkAABQAYAEKAKAQAAgiAEAgAAbef7c8fa', 65, 39, 'pair', 4, '{"unsolved": 1, "disagreement": 0, "easy": 1, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-20', '14d7ef1ca3061e67add7b07088018856', 'ARAQAw0ABAAFBQBgABIAwIBENCIQEAAWAwSAkACCBBIAAAAPAgAA8fb66045', 62, 68, 'pair', 8, '{"unsolved": 4, "disagreement": 0, "easy": 1, "opening": 1, "bbbv": 1, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2090-02-01', '3566be8a37c18e574d532522bbaad0ba', 'ARAQCgpBKAoAUuIAgBCkCBASAQAgCAABDAAEBAAAAAgigEohgAAA4634e2b7', 69, 44, 'pair', 9, '{"unsolved": 3, "disagreement": 0, "easy": 3, "opening": 1, "bbbv": 0, "repeat": 1}');
INSERT INTO public.dailies VALUES ('2026-11-21', '809cbbe13f96adf617b64a98e54138d2', 'ARAQBQcIwQSABKBElbACAAgAAABQCQAAAAEAEAhQIQKAFgAIwQAA37a13f62', 54, 56, 'pair', 4, '{"unsolved": 1, "disagreement": 0, "easy": 2, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-22', '7d6306bce6b0679247b70ee036e699d2', 'ARAQBAoACERIALAQAhoCAAECwUEkIAAFARAIRggAAEIwAAwAEAAA33067cdc', 68, 25, 'pair', 5, '{"unsolved": 2, "disagreement": 0, "easy": 1, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-23', 'b16c2e203dc967142d0f9cbf15f5b074', 'ARAQDAUmCAAEwBQAAAwOQACQIEggBAIAgAAi0AgQQIAAATAoQQAAe64e3ee9', 66, 27, 'pair', 4, '{"unsolved": 2, "disagreement": 0, "easy": 1, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-24', 'abaa64836213f7d8f1f253baaa720515', 'ARAQBwUICKYgAhEggAoUIKEAAAANgRAAJhAQAEQAAAggkIBAQAAAc9a054f9', 81, 60, 'pair', 4, '{"unsolved": 2, "disagreement": 0, "easy": 1, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-25', 'd6005e950bdad232cc27d596b0c825c6', 'ARAQBw0ACUJiAgAARIQCAAgBAICABAAEAiAQKAQJ4GoAgAISFAAAa896eacb', 72, 54, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-26', '7d050c5cc79a7fa48e2f0c77664a4237', 'ARAQAwRUACQIAKCAAQAFhBACgBQBMAAFUQAAAAABFAIBgJgUgQAA6fb6f5f6', 74, 40, 'pair', 8, '{"unsolved": 0, "disagreement": 0, "easy": 4, "opening": 2, "bbbv": 1, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-27', '9351c7a26dc1593bf44edd11181d58a6', 'ARAQCgQACCUCAgAQQAQwRAAJYQAIAAAAAIAiAIhAtCqCKAyAgAAAf32f100a', 73, 62, 'pair', 4, '{"unsolved": 2, "disagreement": 0, "easy": 0, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-28', 'a106ba37c74c1b983774c4c5f89fb2e4', 'ARAQDAwgGUBGAAABQQUMBmJCAAABQwcQAAQEhAEAAAQBAEACCAAA2fc1bfcc', 58, 69, 'pair', 11, '{"unsolved": 4, "disagreement": 0, "easy": 5, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-29', '9de71c3b0107d56648dab2864a1fcb2a', 'ARAQCwkAIQgBgCDFKgQIFIWAIgQKgAELgBAAAgQEAAAAAAQGgAAA9de74596', 60, 54, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-30', '9277d74b253a0ea4d0e21f1f0933dc4b', 'ARAQDQYAAAAgBAkAABAIEgBQJAJQoIDGApECDYiAAEAAQABIkgAAb757dd34', 67, 66, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-01', 'beef148a49f4116ecc77a738dcf1f4bc', 'ARAQBgwhAgFgoIrCIAAAICBwAABAAIIEgQCAEAiBBCAsAQEAoAAAfe6cc990', 53, 48, 'pair', 6, '{"unsolved": 3, "disagreement": 0, "easy": 2, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-02', '8c781e429d66888942c3e98507a3cecb', 'ARAQBQIADIoAAAAEQAgAAQkAAAgGwADEKACEoABoAQIwQYEZBAAAef5490b3', 61, 30, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-03', 'c7d295ffc1085f54049a9251f25fa6b9', 'ARAQBg0AgAIAgQQAUAKRAgEAACYgAwAAkCQCEAEEBJAUwLDAEAAAa47f2d6a', 59, 29, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-04', '6907f70b9d7ca616b6572158c9deef3c', 'ARAQDAIAAIAhIFwAAAABKAQAqgAQjVgFgAQpCAUAIAIAAAIAxAAA39176e4d', 58, 49, 'pair', 2, '{"unsolved": 0, "disagreement": 0, "easy": 1, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-05', 'ed243aa8bafa14823eebaf9231fececd', 'ARAQAw0gJBAA4ABQAGUAUAEgRFQIDEAAACBMAIEAEJAAAAQQEwAAd9f56521', 59, 62, 'pair', 4, '{"unsolved": 2, "disagreement": 0, "easy": 1, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-06', '3d051ad34429cb64ee49483f0bbd5127', 'ARAQDQkCAGMQCASAQGiAhAIQDUELAIEAAACSkAIRAEAIAQEAAAAA3ed55e68', 70, 26, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-07', '316b31655cf8bb11386f3628b6a65e47', 'ARAQBAQACQEAAiAAEiDAAgkNABgICwAUMQIiECAAIagKAAAAAQAA0e21a09a', 69, 58, 'pair', 8, '{"unsolved": 5, "disagreement": 0, "easy": 1, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-08', '0ca956dbff6186692c2d73e5afa3289e', 'ARAQBg0oIAQACSCBCRAAABCAAAQRCSAEJgUgAAAgGgCCAMCUKAAA22f48361', 79, 18, 'pair', 5, '{"unsolved": 4, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-09', 'ba620875682ef6bfda1fb4c555271e59', 'ARAQBAMAABQIUoQDAgEAARAACcARRAAwIBBJAoEgAQAAgGAAUgAA5f79bdb9', 53, 35, 'pair', 8, '{"unsolved": 2, "disagreement": 0, "easy": 5, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-10', 'a3ba329691b0b7130107fc7e9eef1ee8', 'ARAQAwVsAgGYAQDBAAAAAQACgEEAAgAgCAQAYGAykgAggFoiAAAA07814aee', 76, 46, 'pair', 6, '{"unsolved": 1, "disagreement": 0, "easy": 1, "opening": 2, "bbbv": 1, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-11', 'ab6a52c48fc764a1717e892893aa4a7a', 'ARAQCgYAIIAKoSBDCEHQgAEIACIAVCQIEAAAOAAAGADgDAgAAAAA84782fb0', 61, 58, 'pair', 4, '{"unsolved": 1, "disagreement": 0, "easy": 1, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-12', '08e541950887ea790494e1525e0f6907', 'ARAQBQsAAEEJCAyAQAgAQQEABASACEogAEBApiKICAAQgIiQBQAA967e2cd7', 71, 28, 'pair', 4, '{"unsolved": 0, "disagreement": 0, "easy": 1, "opening": 1, "bbbv": 1, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-13', '8a67c6ab06272f93b749c6b6914d5ba9', 'ARAQCAoAAABwgAAIFBGAYABcRAIAwABQBTAEIAABEEhICAIADQAA1693c2e8', 66, 57, 'pair', 6, '{"unsolved": 5, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-14', '4328998d0af7582be398824ebfa70ac5', 'ARAQBAhBRSAAChIAEIQAGACQIAETlALACCAIGIAAAgAQEoAAEAAA1bea6d8e', 78, 27, 'pair', 11, '{"unsolved": 5, "disagreement": 0, "easy": 1, "opening": 3, "bbbv": 1, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-15', '2796b1a403825abbf999b05cfd3f1eb7', 'ARAQCAIAAAEEIAEIBBQCOBHCEwRgAIgCWECQAAIAAARsQAAAgAAA6f241a22', 58, 65, 'pair', 4, '{"unsolved": 3, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-16', '45812536e8000f00ff6c42bbf5faadb2', 'ARAQBAIECABIAYIAAwQgAgAgESgAIihAEAiAoSEQAAGhCEACKAAA5f46727d', 71, 42, 'pair', 9, '{"unsolved": 6, "disagreement": 0, "easy": 2, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-17', '1a16ecc7e501de7679ed2e7862dafced', 'ARAQBwoAcgIEkAAQAAJU4niECwAAAgAgAoFAAEAAAgDGABAABAAA1c3b86b4', 64, 41, 'pair', 11, '{"unsolved": 6, "disagreement": 0, "easy": 2, "opening": 2, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-18', 'd0bbf8669f9d5210b5af9df7985e1da3', 'ARAQDQWAAAUgBAAiElgoQAMDAYBAEAIsZCAEgMCAIEAgAAAAgAAA8783cc86', 62, 45, 'pair', 2, '{"unsolved": 0, "disagreement": 0, "easy": 1, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-19', '23a08805e1503d76b6dd2f39ae11eedd', 'ARAQCQcAAmCIFEACADhAAYARAAAAQEGAIGAYEAAAAKAhIGiUCQAA1b7e184b', 56, 67, 'pair', 3, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 2, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-20', '8aade2314c6326b685e871ca6e7c7632', 'ARAQCwIgABKQBACGIYKgYEAkAwgiAkgGBAgQAAAAyCAgAAABgAAA9660fd01', 65, 59, 'pair', 2, '{"unsolved": 0, "disagreement": 0, "easy": 1, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-21', '1c5e92fbd8d0015f5aa47b4a0b60de9b', 'ARAQAwcAREAAgAAACIQgAIgxAIAAQAABBkGAwgUwUABADpYAMAAAaf6672cb', 64, 56, 'pair', 4, '{"unsolved": 1, "disagreement": 0, "easy": 0, "opening": 2, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-22', '6a888523c8e6767c96864bbae5c7a188', 'ARAQDQYgAMmmFBAAIABAQABCEBUABAAQFAMQISAIABABGAwBAgAA56381bae', 70, 25, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-23', '0db7e9976c8fc24b9830111cecfddea0', 'ARAQBgcMIACAAGIAgRBAlGyoAAACAAgCRAAAQxAgoAQDVAACAAAA0fa43424', 67, 27, 'pair', 2, '{"unsolved": 1, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-24', 'fd2b743958c71a8ee56c2a4c1deecb98', 'ARAQAwwAQhgAQoAAIQFABAhAAAjIBDAEAOAARBBZCkAABBAwBAAA07de3eba', 80, 22, 'pair', 10, '{"unsolved": 4, "disagreement": 0, "easy": 3, "opening": 2, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-25', '016f29ebd535854351f28cbfef370478', 'ARAQBQUiCAQkABEAS0BAEEgQEUAAEQgIBAIiBaAEAAAQEgAEgQAA6aac91b7', 69, 58, 'pair', 8, '{"unsolved": 3, "disagreement": 0, "easy": 3, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-26', 'fb29fbc7684592833bdc2744e39d2016', 'ARAQBwkQ4AAABSARUBAwCCUCEAAABBEAEACzFAQBACgBEAAwgAAAb0a943ae', 54, 25, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-27', 'fd99c4bae1beed3a4540f90996c5aab1', 'ARAQCwUUIAgBAUIA1EAQEAAAIEKQEBAQCABAACBAchEECYAGBAAAb6548af0', 60, 34, 'pair', 2, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 1, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-28', '340c3eb755457526b027702764aa4ac7', 'ARAQBgoMhAAAEDQDIQMQgAAIgAQASBABAlADIAwQIQEApAgIAAAA3ef77684', 77, 32, 'pair', 6, '{"unsolved": 3, "disagreement": 0, "easy": 1, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-29', '6c4cad9da19f68d21ae198dd8de5e0d2', 'ARAQAwkgABCAgARQARAAQhFBAQAYAQAAAgOYZAMBIIBAIwDAgAAA80ec5e49', 65, 67, 'pair', 4, '{"unsolved": 1, "disagreement": 0, "easy": 0, "opening": 1, "bbbv": 1, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-30', '596b7ecfbb25352c538286f291b2b5e0', 'ARAQCwsAFIAIFAQgwAIAkFYUKABAQIABgBAAgQAIQQUIGABECAAA454432ce', 67, 42, 'pair', 4, '{"unsolved": 2, "disagreement": 0, "easy": 1, "opening": 0, "bbbv": 0, "repeat": 0}');


INSERT INTO public.entries VALUES (1, 'beginner-ng', '2026-W53', 'Zoë 💣', 3900, 14, '4924f92ba8319d433ca4f4a4f7876b59dc8df64833b0ce817696bc62e8a6bc53');


INSERT INTO public.heartbeats VALUES ('secret of api@vm:8265', 'secret', 1798523260.0238967, 1798523260.0238967, 'c7e649a0');
INSERT INTO public.heartbeats VALUES ('scheduler', 'scheduler', 1798523261.204068, 1798523261.204068, NULL);
INSERT INTO public.heartbeats VALUES ('vm', 'worker', 1798523259.2651963, 1798523261.3032925, 'stock_pool');
INSERT INTO public.heartbeats VALUES ('secret of vm', 'secret', 1798523261.305291, 1798523261.305291, 'c7e649a0');


INSERT INTO public.pool VALUES (3, 'beginner-ng', 'AQkJBQUQBAIAABSKAAQIAAAAf62ae69b', '{"width":9,"height":9,"mines":10,"rows":["...*.....","....*....","....*....",".........",".......*.","*..*...*.","*........","......*..","....*...."],"start":{"row":5,"col":5},"bbbv":14,"opening":12,"grade":"pair","code":"AQkJBQUQBAIAABSKAAQIAAAAf62ae69b"}');
INSERT INTO public.pool VALUES (5, 'intermediate-ng', 'ARAQBQNCQASiAALgCUAwARAGAUAABTAAeiAAgAAkAACAAgIgAQAA05630630', '{"width":16,"height":16,"mines":40,"rows":[".*....*..*......",".....*..*.*...*.","..............*.","***.........*..*",".*........**....",".......*...*....",".....**........*",".*..............",".....*.*..**....",".........****.*.","..*.............","*...............","..*..*..........","........*.......","......*.......*.","..*............*"],"start":{"row":5,"col":3},"bbbv":62,"opening":39,"grade":"single","code":"ARAQBQNCQASiAALgCUAwARAGAUAABTAAeiAAgAAkAACAAgIgAQAA05630630"}');
INSERT INTO public.pool VALUES (6, 'intermediate-ng', 'ARAQBQgIAEGQEhAgwCADIAEgJBCAAggAAICUQDACgAAQEFYBQAAAb4c328bf', '{"width":16,"height":16,"mines":40,"rows":["....*...........",".*.....**..*....","...*..*....*....","..*.....**......","..*...........**","..*............*","..*.......*..*..","...*....*.......","......*.....*...","................","*.......*..*.*..",".*........**....","......*.*.......","...........*....","...*.....*.*.**.",".......*.*......"],"start":{"row":5,"col":8},"bbbv":69,"opening":30,"grade":"pair","code":"ARAQBQgIAEGQEhAgwCADIAEgJBCAAggAAICUQDACgAAQEFYBQAAAb4c328bf"}');
INSERT INTO public.pool VALUES (8, 'expert-ng', 'AR4QBA0AgxAAAAgCBkAAgDxQAUSEIBIFIQeQAAxICCMGYAwUSoBAAAIBB0ADgYgiBiAUJEIACAKQHALRKAM2BAIAa5a55e61', '{"width":30,"height":16,"mines":99,"rows":["........*.....**...*..........","..............*.........*.....",".**..*..............*.........","****...*.*...........*.*...*..","*....*....*........*..*......*",".*..*....*.....****..*........","........**...*..*.......*.....","*...**.....**..**.........**..","...*.*...*..*.*.*........*....","................*........*....",".***.*............***......**.","..*.....*...*......**...*.....","...*.*....*..*...*....*.......","......*.........*.*..*.......*","**........*.**.*...*..*.*.....","....**..**.**......*........*."],"start":{"row":4,"col":13},"bbbv":161,"opening":51,"grade":"pair","code":"AR4QBA0AgxAAAAgCBkAAgDxQAUSEIBIFIQeQAAxICCMGYAwUSoBAAAIBB0ADgYgiBiAUJEIACAKQHALRKAM2BAIAa5a55e61"}');
INSERT INTO public.pool VALUES (9, 'expert-ng', 'AR4QCgRYiEIiIBoYUBJIAITgLASnAgAgAwEMAZAQAgIBSAHCMDAqBCwFwAgABkAQAAgEABhESgiAKEBgUQkAAEMA3118bc63', '{"width":30,"height":16,"mines":99,"rows":[".*.**...*...*....*....*...*...","*...*........**.*....**....*.*",".......*..*..*..*...........*.","...*..***.......*.**.......*..","*.*..***......*...........*...","........**.......*....**......","...**..*.......*..........*...","....*........*.*..*..........*","**....*...**......**......*.*.","*......*....*.**.......*.***..","........*................**..*",".........*................*...",".....*.............**....*...*","...*..*.*.....*...*.........*.","*....*.......**......*.*...*..","..*..*.................*....**"],"start":{"row":10,"col":4},"bbbv":149,"opening":32,"grade":"pair","code":"AR4QCgRYiEIiIBoYUBJIAITgLASnAgAgAwEMAZAQAgIBSAHCMDAqBCwFwAgABkAQAAgEABhESgiAKEBgUQkAAEMA3118bc63"}');
INSERT INTO public.pool VALUES (11, '9x9x10-hard', 'AQkJBAJAAgYAEARiAAAIAAAA15574090', '{"width":9,"height":9,"mines":10,"rows":[".*.......",".....*...","...**....","........*",".........","*...**...","*........",".........","....*...."],"start":{"row":4,"col":2},"bbbv":11,"opening":28,"grade":"deep","code":"AQkJBAJAAgYAEARiAAAIAAAA15574090"}');
INSERT INTO public.pool VALUES (12, '9x9x10-hard', 'AQkJBAYAJUAAAIgAMAEBAAAA0fbb0df8', '{"width":9,"height":9,"mines":10,"rows":[".........",".*..*.*.*",".........",".........","....*...*",".........","....**...","........*",".......*."],"start":{"row":4,"col":6},"bbbv":27,"opening":12,"grade":"deep","code":"AQkJBAYAJUAAAIgAMAEBAAAA0fbb0df8"}');
INSERT INTO public.pool VALUES (14, '16x16x40-hard', 'ARAQAgMACACIAZGEkBPgAIAIYABBCAkCHYAAAgAMACoCAAAABAAAb18fb83f', '{"width":16,"height":16,"mines":40,"rows":["............*...","........*...*...",".......**..*...*","*....*..*..*....","...*..*****.....","........*.......","....*....**.....",".........*.....*","....*.......*..*","......*....***.*","*...............","......*.........","....**..........","..*.*.*.......*.","................",".............*.."],"start":{"row":2,"col":3},"bbbv":31,"opening":27,"grade":"deep","code":"ARAQAgMACACIAZGEkBPgAIAIYABBCAkCHYAAAgAMACoCAAAABAAAb18fb83f"}');
INSERT INTO public.pool VALUES (15, '16x16x40-hard', 'ARAQCQQBABQQSOAAAACgagBEJCAEABMAKIBKAyA0AIAAQAABAQAAe4e0cad9', '{"width":16,"height":16,"mines":40,"rows":[".......*........","...*.*.....*....",".*..*...***.....","................","........*.*.....",".**.*.*.........",".*...*....*..*..","..*..........*..","...........*..**","..........*.*...","*........*..*.*.","......**..*.....","..**.*..........","*...............",".*..............",".......*.......*"],"start":{"row":9,"col":4},"bbbv":67,"opening":45,"grade":"deep","code":"ARAQCQQBABQQSOAAAACgagBEJCAEABMAKIBKAyA0AIAAQAABAQAAe4e0cad9"}');
INSERT INTO public.pool VALUES (17, '30x16x99-hard', 'AR4QDAsASAAExAQQAiIAAGAAAYuAiDIMgDFALtEOBYSGkQAGBAJwAABAChgAEACAsERFAg4CBBACJQEQQQYFHDEA4e1e2c7f', '{"width":30,"height":16,"mines":99,"rows":[".........*..*................*","..**...*.......*.....*........","..*...*...*..................*","*....................**...*.**","*.......*...*.....**..*.....**","..*.........**...*.*........*.","***.**.*...*....***......*.**.","...*..*....**.*..*...*........",".....**......*........*..***..","...................*..........","*.*....**..............*......","......*.......*.**.....*...*..",".*...*.*......*.....***.......","*......*.....*..........*...*.",".*.*.......*...*.....*.....*..","...**......*.*...***....**...*"],"start":{"row":12,"col":11},"bbbv":140,"opening":57,"grade":"deep","code":"AR4QDAsASAAExAQQAiIAAGAAAYuAiDIMgDFALtEOBYSGkQAGBAJwAABAChgAEACAsERFAg4CBBACJQEQQQYFHDEA4e1e2c7f"}');
INSERT INTO public.pool VALUES (18, '30x16x99-hard', 'AR4QDRgOIAAGARAAhSghCgggBIBKQsIIEAoJJAgAAAJSQFSgCJBBBBEQoAQqEoPv4FiAAAAQKBAABoAAYEIkoEQA63fcbbe8', '{"width":30,"height":16,"mines":99,"rows":["....***...*..................*","*........*...*............*...",".*.*..*.*.....*....*....*.*...","..*.....*..........*..*.......",".*..*.*..*....*.**....*.....*.",".....*........*.*.....*..*..*.",".*......*.....................","....*..*.*..*..*.......*.*.*..","*.*.........*...*..*.....*....",".*.....*.....*...*...*....*.*.",".........*....*.*.*....*..*.*.","....*****.*******......*.**...","*..........................*..","....*.*......*................",".**.*................**......*","....*...*..*..*.*......*...*.."],"start":{"row":13,"col":24},"bbbv":184,"opening":15,"grade":"deep","code":"AR4QDRgOIAAGARAAhSghCgggBIBKQsIIEAoJJAgAAAJSQFSgCJBBBBEQoAQqEoPv4FiAAAAQKBAABoAAYEIkoEQA63fcbbe8"}');
INSERT INTO public.pool VALUES (19, 'beginner-ng', 'AQkJBgQIgZAAgAAEAACKAAAAd1d94231', '{"width":9,"height":9,"mines":10,"rows":["....*...*","......**.",".*.......",".....*...",".........","........*",".........",".........","*...*.*.."],"start":{"row":6,"col":4},"bbbv":12,"opening":46,"grade":"single","code":"AQkJBgQIgZAAgAAEAACKAAAAd1d94231"}');
INSERT INTO public.pool VALUES (20, 'beginner-ng', 'AQkJBQIKFIIIAAQIIAAAAAAAf3141a95', '{"width":9,"height":9,"mines":10,"rows":["....*.*..","..*.*..*.","....*....",".*.......",".........","*......*.","....*....",".........","........."],"start":{"row":5,"col":2},"bbbv":16,"opening":51,"grade":"single","code":"AQkJBQIKFIIIAAQIIAAAAAAAf3141a95"}');
INSERT INTO public.pool VALUES (21, 'intermediate-ng', 'ARAQCwUgKKADAgjFlAgCAAgEAADABAAAIIEAACCgAgjABcAigAAA60bc4f8a', '{"width":16,"height":16,"mines":40,"rows":["..*.......*.*...","*.*...........**","......*.....*...","**...*.**..*.*..","....*.........*.","............*...",".....*..........","........**......",".....*..........","..........*.....","*......*........","..........*.....","*.*...........*.","....*...**......",".....*.***......","..*...*.*......."],"start":{"row":11,"col":5},"bbbv":69,"opening":52,"grade":"pair","code":"ARAQCwUgKKADAgjFlAgCAAgEAADABAAAIIEAACCgAgjABcAigAAA60bc4f8a"}');
INSERT INTO public.pool VALUES (22, 'expert-ng', 'AR4QAhEEAQdJlAAAFAQQAABZQzSCIAoRSBcACCwAEwEQAgACAAIw4ARPBBBCUEAAECgqGCAhBQEWUAByEFRgAUAA36097699', '{"width":30,"height":16,"mines":99,"rows":[".....*.........*.....***.*..*.",".**..*.*.....................*",".*.......*.....*..............",".......*.**..*.*....**..**.*..","*.....*...*.........*.*....*..",".*.*..*......*.***............","*.....*.**.............*..**..",".....*...*..........*.........","......*...............*...**..","..***..........*...*..****....",".*.....*.....*....*..*.*.....*",".................*......*.*...","..*.*.*....**.....*.......*...",".*.....*.*.......*...*.**..*.*",".............***..*....*.....*",".*.*...**............*.*......"],"start":{"row":2,"col":17},"bbbv":203,"opening":23,"grade":"pair","code":"AR4QAhEEAQdJlAAAFAQQAABZQzSCIAoRSBcACCwAEwEQAgACAAIw4ARPBBBCUEAAECgqGCAhBQEWUAByEFRgAUAA36097699"}');
INSERT INTO public.pool VALUES (23, '9x9x10-hard', 'AQkJBgYDIAABABAAIQECgAAA209e01d6', '{"width":9,"height":9,"mines":10,"rows":["......**.",".*.......",".........","....*....",".......*.",".........","....*....","*.......*","......*.*"],"start":{"row":6,"col":6},"bbbv":17,"opening":9,"grade":"deep","code":"AQkJBgYDIAABABAAIQECgAAA209e01d6"}');
INSERT INTO public.pool VALUES (24, '16x16x40-hard', 'ARAQAwsCBAGAgQAYQANABARACAAQAKMASgEoAaCQmAAAAAIGSAAA1d423ea8', '{"width":16,"height":16,"mines":40,"rows":["......*......*..",".......**.......","*......*........","...**....*......","......**.*......",".....*.......*..",".*..........*...","...........*....","........*.*...**",".........*..*.*.",".......*..*.*...",".......**.*.....","*..*....*..**...","................","..............*.",".....**..*..*..."],"start":{"row":3,"col":11},"bbbv":60,"opening":41,"grade":"deep","code":"ARAQAwsCBAGAgQAYQANABARACAAQAKMASgEoAaCQmAAAAAIGSAAA1d423ea8"}');
INSERT INTO public.pool VALUES (25, '30x16x99-hard', 'AR4QBwsKIACkxiDEQAJKRAKAABYB5ACpjNiQAQBFIgAQAsgBQhIMIAgwAERABAAIEBFgWCDgAEIQgQAAgbBiCBgA1bf52191', '{"width":30,"height":16,"mines":99,"rows":["....*.*...*.............*.*..*","..**...**...*.....**...*...*..","..........*..*..*.*..*...*....","....*.*..................*.**.",".......****..*..........*.*.*.",".**...**..**.**...*..*........","...*.........*...*.*..*...*...",".........*..........*.**..*...",".......*.*....*....*..*.....**","....*.........*.....**........",".....*...*...*...........*....","..........*......*.......*...*",".**......*.**.....*.....***...","...........*....*....*....*...","...*................*......**.","**.....**...*.....*......**..."],"start":{"row":7,"col":11},"bbbv":181,"opening":18,"grade":"deep","code":"AR4QBwsKIACkxiDEQAJKRAKAABYB5ACpjNiQAQBFIgAQAsgBQhIMIAgwAERABAAIEBFgWCDgAEIQgQAAgbBiCBgA1bf52191"}');


INSERT INTO public.replaced_dailies VALUES ('2f74646141fda5044c4072330c068b0b', '2090-02-01', 9);


INSERT INTO public.secrets VALUES ('secret', 'g2zt9dTZsCCvhjAWTJQS3izydnsh_UqzRWqAgSG0DIs');


INSERT INTO public.spent_tickets VALUES ('e217b529fcf979937d314bc47399bf3c', 1799128060.222, 1);


SELECT pg_catalog.setval('public.entries_id_seq', 1, true);


SELECT pg_catalog.setval('public.pool_id_seq', 25, true);


ALTER TABLE ONLY public.alarms
    ADD CONSTRAINT alarms_pkey PRIMARY KEY (kind, subject);


ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);


ALTER TABLE ONLY public.blocked_words
    ADD CONSTRAINT blocked_words_pkey PRIMARY KEY (folded);


ALTER TABLE ONLY public.changes
    ADD CONSTRAINT changes_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.counters
    ADD CONSTRAINT counters_pkey PRIMARY KEY (name, label, minute);


ALTER TABLE ONLY public.dailies
    ADD CONSTRAINT dailies_pkey PRIMARY KEY (day);


ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.heartbeats
    ADD CONSTRAINT heartbeats_pkey PRIMARY KEY (name);


ALTER TABLE ONLY public.pool
    ADD CONSTRAINT pool_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.replaced_dailies
    ADD CONSTRAINT replaced_dailies_pkey PRIMARY KEY (fingerprint);


ALTER TABLE ONLY public.secrets
    ADD CONSTRAINT secrets_pkey PRIMARY KEY (name);


ALTER TABLE ONLY public.spent_tickets
    ADD CONSTRAINT spent_tickets_pkey PRIMARY KEY (signature);


CREATE INDEX changes_by_time ON public.changes USING btree (at);


CREATE UNIQUE INDEX dailies_never_repeat ON public.dailies USING btree (fingerprint);


CREATE INDEX entries_fastest_first ON public.entries USING btree (mode, week, ms, id);


CREATE INDEX pool_by_mode ON public.pool USING btree (mode, id);


CREATE INDEX spent_tickets_by_expiry ON public.spent_tickets USING btree (expires_at);


