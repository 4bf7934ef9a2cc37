import socket
from contextlib import ExitStack, closing

from rea_runner.loopback import Answer, Loopback


def test_a_burst_of_connections_is_queued():
    with closing(Loopback(lambda body, _: Answer(200, body))) as server, ExitStack() as stack:
        server.shutdown()  # Nothing accepts them now.
        address = ("127.0.0.1", server.server_port)
        connections = [stack.enter_context(socket.create_connection(address, 30)) for _ in range(100)]
        assert {one.getpeername() for one in connections} == {address}
