"""Call `boxsplitgen serve` from asyncio. Usage: python 04_server.py [HOST:PORT]"""

import asyncio
import os
import sys

from boxsplitgen import AsyncClient
from boxsplitgen.errors import InvalidArgument


async def main(address: str = "localhost:50051") -> None:
    async with AsyncClient(address, api_key=os.environ.get("BOXSPLITGEN_API_KEY")) as client:
        sample = await client.split(category="table", steps=2, seed=0)
        async for table in client.variations(sample.layout, seed=0, count=2):
            table.save(f"table-{table.seed}.glb")
            print(f"seed {table.seed}: {table.face_count} faces")
        try:
            await client.generate(category="teapot")
        except InvalidArgument as error:
            print(f"{error.field}: {error}")


asyncio.run(main(*sys.argv[1:]))
