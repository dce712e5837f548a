"""GetInfo."""

from boxsplitgen import limits
from boxsplitgen.documents.vocabulary import METRES
from boxsplitgen.models.manifest import Manifest
from boxsplitgen.operations.requests import check_version
from boxsplitgen.v1.info_service_pb2 import GetInfoRequest, GetInfoResponse, Limits


def get_info(request: GetInfoRequest, manifest: Manifest) -> GetInfoResponse:
    check_version(request.model_version, manifest)
    return GetInfoResponse(
        model_version=manifest.version,
        categories=sorted(manifest.categories),
        limits=Limits(**{field.name: getattr(limits, field.name.upper()) for field in Limits.DESCRIPTOR.fields}),
        units=list(METRES),
        upload_extensions=limits.UPLOAD_EXTENSIONS,
    )
