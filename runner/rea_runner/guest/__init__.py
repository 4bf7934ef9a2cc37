"""The program inside a computer. It is copied into images as source, and runs there as root."""
