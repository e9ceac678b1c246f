"""Random play, odd input and sudden deaths. See docs/stress.md."""
