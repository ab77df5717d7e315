"""Scripts for developers: art, screenshots and benchmarks. None of them ships."""
