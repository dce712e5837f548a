"""What a request may hold. GetInfo lists these."""

MAX_BOXES = 64
MAX_LEAVES = 128
MAX_COUNT = 100
MAX_STEPS = 64
MIN_FACES = 12
MAX_FACES = 200_000
DEFAULT_FACES = 20_000
MAX_ID_LENGTH = 200
MAX_UPLOAD_BYTES = 32 << 20
MAX_UPLOAD_FACES = 500_000
MAX_MESSAGE_BYTES = 64 << 20
# With the largest design beside it, a chunk stays under gRPC's default limit of 4 MiB.
CHUNK_BYTES = 1 << 20
UPLOAD_EXTENSIONS = ("glb", "obj", "ply", "stl")
