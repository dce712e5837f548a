# From the repository's root:
#   docker build -f deploy/Dockerfile -t boxsplitgen:0.3.0 .
#   docker build -f deploy/Dockerfile -t boxsplitgen-triton:0.3.0 --target triton .

FROM python:3.11-slim-bookworm AS base
ENV PIP_NO_CACHE_DIR=1 PYTHONUNBUFFERED=1
# A new volume mounted on /store takes this owner.
RUN useradd --uid 10001 app && install -d -o app /store

# Triton for the CPU. On a GPU, use NVIDIA's image instead.
FROM base AS triton
RUN apt-get update && apt-get install --yes --no-install-recommends libexpat1 && rm -r /var/lib/apt/lists
COPY scripts/install-triton /source/scripts/
COPY deploy/triton /source/deploy/triton
RUN /source/scripts/install-triton /opt/triton
ENV PATH=/opt/triton/bin:$PATH
USER 10001
CMD ["tritonserver", "--help"]

FROM base AS build
COPY . /source
RUN python -m venv /opt/boxsplitgen && /opt/boxsplitgen/bin/pip install -c /source/requirements.lock /source

FROM base AS boxsplitgen
COPY --from=build /opt/boxsplitgen /opt/boxsplitgen
# Listening beyond loopback, it starts only with API keys or --open.
ENV PATH=/opt/boxsplitgen/bin:$PATH BOXSPLITGEN_HOST=0.0.0.0
USER 10001
EXPOSE 50051 8080
CMD ["boxsplitgen", "serve"]
