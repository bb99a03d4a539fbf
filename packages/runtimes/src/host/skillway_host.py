"""The program that a Python skill runs in, one call at a time. protocol.ts describes the channel."""

import functools
import importlib.util
import json
import os
import sys
import traceback
import types

import skillway_guard as guard
from skillway_context import FROM_CHILD, TO_CHILD, ServerLink, to_json


def no_check(params, ctx):
    return None


def load(startup):
    """Loads the entry as part of a package, so that `import x` and `from . import x` both find its neighbours."""
    home = os.path.dirname(startup["entry"])
    sys.path[:] = [home, startup["folder"], *sys.path[1:], *startup["modulePaths"]]
    package = sys.modules["_skill"] = types.ModuleType("_skill")
    package.__path__ = [home]
    spec = importlib.util.spec_from_file_location("_skill._entry", startup["entry"])
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    if not callable(getattr(module, "run", None)):
        raise TypeError("its entry must define run(params, ctx)")
    return {"run": module.run, "check": getattr(module, "check", no_check)}


@functools.lru_cache(maxsize=None)
def event_loop():
    """One loop for all calls, so that a module can keep its connections."""
    import asyncio

    return asyncio.new_event_loop()


def attempt(handler, params, ctx, startup):
    try:
        value = handler(params, ctx)
        if hasattr(value, "__await__"):
            value = event_loop().run_until_complete(value)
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


def serve(startup, server):
    try:
        with guard.running_skill_code():
            handlers = load(startup)
    except Exception as error:
        message = describe_load_failure(error, startup["folder"])[: startup["textCharacters"]]
        server.send(method="unloadable", params={"message": message})
        return
    server.send(method="ready", params={"hasCheck": handlers["check"] is not no_check})
    while True:
        call, request, signal = server.calls.get()
        ctx = server.context_for(call, request, signal)
        with guard.running_skill_code():
            outcome = attempt(handlers[request["handler"]], request["params"], ctx, startup)
        server.send(id=call, result=outcome)


def main():
    startup = json.loads(sys.argv.pop())
    for descriptor in (TO_CHILD, FROM_CHILD, guard.LIFELINE):
        os.set_inheritable(descriptor, False)
    server = ServerLink(startup)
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
