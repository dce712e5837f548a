"""`make demo`: start the services, make a chair over gRPC, and draw it."""

import socket
import subprocess
import sys
from pathlib import Path

from PIL import Image

from boxsplitgen import Client, write_layout
from boxsplitgen.geometry.picture import draw

OUT = Path("out")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def make_chair(client: Client) -> None:
    print(f"The services are up, with models {client.info().model_version}.")
    layout = client.split(category="chair", steps=3, seed=3).layout
    write_layout(layout, OUT / "chair.json")
    print(f"SplitBoxes: {len(layout.boxes)} boxes in {OUT / 'chair.json'}")
    chair = client.generate(layout, seed=3)
    chair.save(OUT / "chair.glb")
    print(f"GenerateShape: {len(chair.design.leaves)} parts, {chair.face_count} faces in {OUT / 'chair.glb'}")
    Image.fromarray(draw(chair.vertices, chair.faces, 768)).save(OUT / "chair.png")
    print(f"A picture of it is in {OUT / 'chair.png'}")


def main() -> None:
    OUT.mkdir(exist_ok=True)
    port = free_port()
    command = [sys.executable, "-m", "boxsplitgen", "serve", "--port", str(port), "--http-port", "0"]
    with (OUT / "server.log").open("w") as log, subprocess.Popen(command, stdout=log, stderr=log) as server:
        try:
            # The retries wait for the server to start.
            with Client(f"127.0.0.1:{port}", retries=200) as client:
                make_chair(client)
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
