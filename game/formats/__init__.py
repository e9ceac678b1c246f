"""What players store and share: bytes and text in, checked values out."""
