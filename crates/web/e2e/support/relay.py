"""Runs rust-nostr's relay on 127.0.0.1 until standard input is closed.

Its arguments are the port, and how many events it takes in a minute on one socket.
"""

import asyncio
import sys

from nostr_sdk import LocalRelayBuilder, RateLimit


async def serve(port: int, events_a_minute: int) -> None:
    limit = RateLimit(max_reqs=50, notes_per_minute=events_a_minute)
    relay = LocalRelayBuilder().addr("127.0.0.1").port(port).rate_limit(limit).build()
    await relay.run()
    print("ready", flush=True)
    await asyncio.to_thread(sys.stdin.read)


asyncio.run(serve(int(sys.argv[1]), int(sys.argv[2])))
