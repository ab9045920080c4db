"""The release, and the version of the HTTP API that the extension checks."""

__version__ = "0.2.0"
API_VERSION = 1
