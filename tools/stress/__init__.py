"""Random play, odd input and sudden deaths. See docs/programmers/stress.md."""
