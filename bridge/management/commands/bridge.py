from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from pydantic import ValidationError

from bridge.desk.profile import Profile
from challenges.replays.program_files import decode_text

SAMPLE_PROFILE = Path(__file__).parents[2] / "sample-profile.json"


class Command(BaseCommand):
    help = "Sends a teacher's programs to a real machine through an MQTT broker."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--broker", required=True, help="mqtt://HOST:PORT; there is no default")
        parser.add_argument("--profile", required=True, help='a file, or "sample"')
        parser.add_argument("--server", help='from "Real machine" in the workbench')
        parser.add_argument("--code", help="likewise")
        parser.add_argument("--simulate", action="store_true", help="be the device instead")

    def handle(self, *args: Any, broker: str, simulate: bool, **options: Any) -> None:
        try:
            from bridge.desk.running import run_bridge, simulate_device
        except ModuleNotFoundError as error:
            raise CommandError('This needs the extra: pip install ".[bridge]"') from error
        profile = _read_profile(options["profile"])
        if not simulate and not (options["server"] and options["code"]):
            raise CommandError('Copy --server and --code from "Real machine" in the workbench.')
        with suppress(KeyboardInterrupt):
            if simulate:
                simulate_device(broker, profile, self._say)
            else:
                run_bridge(broker, profile, options["server"], options["code"], self._say)

    def _say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()


def _read_profile(name: str) -> Profile:
    path = SAMPLE_PROFILE if name == "sample" else Path(name)
    try:
        return Profile.model_validate_json(decode_text(path.read_bytes()))
    except OSError as error:
        raise CommandError(f"Cannot read {name}: {error.strerror}.") from error
    except ValidationError as error:
        causes = (f"{'.'.join(map(str, e['loc'])) or 'file'}: {e['msg']}" for e in error.errors())
        raise CommandError(f"{name} is not a device profile. {'; '.join(causes)}.") from error
