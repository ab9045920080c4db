"""The child process. `AnalysisProcess` starts it."""

from mathtips.isolation.child import main

main()
