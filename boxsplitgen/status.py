"""Errors as gRPC statuses with structured details, and back."""

import grpc
from google.protobuf.any import pack
from google.rpc import code_pb2, error_details_pb2, status_pb2

from boxsplitgen import errors

DOMAIN = "boxsplitgen"
_KINDS = [kind for kind in vars(errors).values() if isinstance(kind, type) and issubclass(kind, Exception)]
_BY_REASON = {kind.reason: kind for kind in _KINDS if issubclass(kind, errors.BoxSplitGenError)}


def to_status(error: errors.BoxSplitGenError) -> status_pb2.Status:
    """For `grpc_status.rpc_status.to_status`: an ErrorInfo, and a BadRequest where a field is at fault."""
    details = [pack(error_details_pb2.ErrorInfo(reason=error.reason, domain=DOMAIN))]
    if error.field:
        violation = error_details_pb2.BadRequest.FieldViolation(field=error.field, description=str(error))
        details.append(pack(error_details_pb2.BadRequest(field_violations=[violation])))
    return status_pb2.Status(code=code_pb2.Code.Value(error.code), message=str(error), details=details)


def from_rpc_error(failure: grpc.RpcError) -> errors.BoxSplitGenError:
    """The typed error behind a failed call, sync or asyncio."""
    info, bad_request = error_details_pb2.ErrorInfo(), error_details_pb2.BadRequest()
    for key, value in failure.trailing_metadata() or ():
        if key == "grpc-status-details-bin":
            for detail in status_pb2.Status.FromString(value).details:
                detail.Unpack(info)
                detail.Unpack(bad_request)
    kind = _BY_REASON.get(info.reason) or _BY_REASON.get(failure.code().name, errors.BoxSplitGenError)
    field = bad_request.field_violations[0].field if bad_request.field_violations else ""
    return kind(" ".join((failure.details() or failure.code().name).splitlines()), field=field)
