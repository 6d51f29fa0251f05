"""The yardstick for the load benchmark: a bare Channels echo under daphne.

It is the lean kind, without the stock consumer's `close_old_connections` hop on each message,
and its process is tuned as the site's is. It takes `serve`'s arguments.
"""

import sys

import django
from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncJsonWebsocketConsumer
from django.conf import settings


class LeanEcho(AsyncJsonWebsocketConsumer):
    async def dispatch(self, message):
        await getattr(self, get_handler_name(message))(message)

    async def receive_json(self, content):
        await self.send_json(content)


def main():
    settings.configure()
    django.setup()
    from daphne.server import Server

    from solitaire_site.serving.process import tune_process

    def announce():
        print(f"http://127.0.0.1:{server.listening_addresses[0][1]}/", flush=True)

    tune_process()
    endpoint = f"tcp:port={sys.argv[-1]}:interface=127.0.0.1:backlog=2048"
    server = Server(LeanEcho.as_asgi(), [endpoint], ready_callable=announce)
    server.run()


if __name__ == "__main__":
    main()
