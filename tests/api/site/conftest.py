import pytest


@pytest.fixture
def site_file(tmp_path):
    """`site_file('name = "Mines"')` writes a site file, and gives its path."""

    def write(content):
        path = tmp_path / "site.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write
