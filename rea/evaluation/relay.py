"""The "server" that an agent's program starts: it only joins its standard streams to the host's socket.

Run as a script, with the socket's path.
"""

import os
import socket
import sys
import threading


def main(path: str) -> None:
    with socket.socket(socket.AF_UNIX) as host:
        host.connect(path)

        def forward() -> None:
            while data := os.read(0, 1 << 16):
                host.sendall(data)
            host.shutdown(socket.SHUT_WR)

        threading.Thread(target=forward, daemon=True).start()
        while data := host.recv(1 << 16):
            sys.stdout.buffer.write(data)
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    main(sys.argv[1])
