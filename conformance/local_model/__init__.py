"""minirig and `rigcheck record` against a real server and a real model: `nox -s local_model`."""
