"""The program that a Python skill runs in, one call at a time. protocol.ts describes the channel."""

import json
import os
import sys
import traceback

import skillway_guard as guard
from skillway_context import FROM_CHILD, TO_CHILD, ServerLink, to_json
from skillway_versions import Versions


def attempt(version, request, ctx, startup):
    try:
        value = version.handlers[request["handler"]](request["params"], ctx)
        if hasattr(value, "__await__"):
            value = version.event_loop.run_until_complete(value)
    except MemoryError:
        raise
    except Exception as error:
        return threw(error, startup["textCharacters"])
    return returned(value, startup["outputBytes"])


def returned(value, limit):
    too_large = fault("OUTPUT_TOO_LARGE", f"The skill's output is over {limit} bytes of JSON.")
    try:
        return too_large if len(to_json(value)) > limit else {"kind": "returned", "value": value}
    except RecursionError:
        return too_large
    except (TypeError, ValueError) as error:
        return fault("INVALID_OUTPUT", f"The skill's output isn't JSON: {error}")


def threw(error, characters):
    code = getattr(error, "code", None)
    retryable = getattr(error, "retryable", None)
    # Python's own messages, such as KeyError's, often make sense only beside the type.
    message = str(error) if code else traceback.format_exception_only(type(error), error)[-1].strip()
    outcome = {
        "kind": "threw",
        "message": message[:characters],
        "retryable": retryable if isinstance(retryable, bool) else is_network_error(error),
    }
    return outcome if code is None else {**outcome, "code": str(getattr(code, "value", code))[:characters]}


def is_network_error(error):
    import socket

    # urllib puts the network's error in `reason`.
    cause = getattr(error, "reason", error)
    return isinstance(cause, (ConnectionError, TimeoutError, socket.timeout, socket.gaierror))


def fault(code, message):
    return {"kind": "faulted", "code": code, "message": message}


def describe_load_failure(error, folder):
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename.startswith(folder)]
    place = f"{os.path.relpath(frames[-1].filename, folder)}:{frames[-1].lineno}: " if frames else ""
    return f"{place}{error}"


def load(versions, number, code, startup):
    try:
        version = versions.load(number, code)
    except Exception as error:
        message = describe_load_failure(error, code["folder"])[: startup["textCharacters"]]
        return {"method": "unloadable", "params": {"version": number, "message": message}}
    return {"method": "loaded", "params": {"version": number, "hasCheck": version.has_check}}


def serve(startup, server):
    versions = Versions(startup["shared"])
    while True:
        method, number, request, signal = server.requests.get()
        with guard.running_skill_code():
            if method == "load":
                running = {"version": number, "call": 0}
                answer = load(versions, number, request, startup)
            else:
                running = {"version": request["version"], "call": number}
                ctx = server.context_for(number, request, signal)
                answer = {"id": number, "result": attempt(versions.enter(request["version"]), request, ctx, startup)}
        # Said before the answer, so that no other version's call is on its way yet.
        if startup["shared"] and (versions.left_something_behind() or guard.is_half_full(startup)):
            server.send(method="spoiled", params=running)
        server.send(**answer)


def trust_extra_authorities():
    """Python knows SSL_CERT_FILE, but not Node's variable, which may be the only one that is set."""
    extra = os.environ.get("NODE_EXTRA_CA_CERTS", "")
    if extra == os.environ.get("SSL_CERT_FILE") or not os.path.isfile(extra):
        return
    from ssl import SSLContext  # Slow to load, so only here.

    load_defaults = SSLContext.load_default_certs

    def load_all(context, *purpose, **named):
        load_defaults(context, *purpose, **named)
        context.load_verify_locations(extra)

    SSLContext.load_default_certs = load_all


def main():
    startup = json.loads(sys.argv.pop())
    for descriptor in (TO_CHILD, FROM_CHILD, guard.LIFELINE):
        os.set_inheritable(descriptor, False)
    server = ServerLink(startup)
    trust_extra_authorities()
    guard.start(startup)
    status = 1
    try:
        serve(startup, server)
    except MemoryError:
        guard.die_out_of_memory()
    except SystemExit as request:
        status = request.code if isinstance(request.code, int) else 1
    finally:
        # A plain exit would wait for the skill's threads.
        os._exit(status)


main()
