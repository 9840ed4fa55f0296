"""Certificates made by the openssl command."""

import hashlib
import os
import shutil
import ssl
import subprocess
from typing import NamedTuple

import pytest

from conftest import native_environment

CURVE = ["ec", "-pkeyopt", "ec_paramgen_curve:P-256"]


class Certificate(NamedTuple):
    path: object
    key: object

    @property
    def options(self):
        return ["--certificate", self.path, "--key", self.key]

    @property
    def fingerprint(self):
        first = self.path.read_text().partition(ssl.PEM_FOOTER)
        return fingerprint(ssl.PEM_cert_to_DER_cert(first[0] + first[1]))


def fingerprint(der):
    return "sha256:" + hashlib.sha256(der).hexdigest()


def shown_by(socket):
    return fingerprint(socket.getpeercert(binary_form=True))


def openssl(*arguments):
    if not shutil.which("openssl"):
        pytest.skip("the openssl command is not installed")
    subprocess.run(
        ["openssl", *arguments], check=True, capture_output=True, env=native_environment(os.environ)
    )


def make(folder, name, *, issuer=None, host=None, kind=CURVE):
    """For a `host`, such as "IP:127.0.0.1", or with none an authority's. Its file has the chain."""
    made = Certificate(folder / f"{name}.pem", folder / f"{name}.key")
    options = ["-CA", issuer.path, "-CAkey", issuer.key] if issuer else []
    if host:
        options += ["-addext", f"subjectAltName={host}", "-addext", "basicConstraints=CA:FALSE"]
    files = ["-out", made.path, "-keyout", made.key]
    openssl("req", "-x509", "-newkey", *kind, "-noenc", "-subj", f"/CN={name}", *files, *options)
    if issuer:
        made.path.write_text(made.path.read_text() + issuer.path.read_text())
    return made
