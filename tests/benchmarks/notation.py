"""How often a sign's card is right: `python -m tests.benchmarks.notation SHARED`."""

import json
import sys
from pathlib import Path

from tests.benchmarks.scoring import score
from tests.serving import running_server

if __name__ == "__main__":
    with running_server() as server:
        print(json.dumps(score(Path(sys.argv[1]), server, "notation")))
