"""A Ray cluster of two nodes on loopback. It prints its address, and kills its second node when told to."""

import sys

from ray.cluster_utils import Cluster

cluster = Cluster()
try:
    cluster.add_node(num_cpus=1, include_dashboard=False, node_ip_address="127.0.0.1")
    second = cluster.add_node(num_cpus=1, node_ip_address="127.0.0.1")
    print(cluster.address, flush=True)
    for _ in sys.stdin:
        cluster.remove_node(second, allow_graceful=False)
        print("killed", flush=True)
finally:
    cluster.shutdown()
