"""What the server takes on at once. Limits on one page are in `mathtips.limits`."""

MAX_WAITING_REQUESTS = 32
"""Enough for a browser that restores a window of tabs."""
MAX_CONNECTIONS = 128
"""Leaves room under the 256 open files that macOS allows a process."""
IDLE_SECONDS = 60
REPLY_CACHE_BYTES = 6 * 2**20
"""Small, so that the cache is full, and stops adding to memory, early in the day."""
