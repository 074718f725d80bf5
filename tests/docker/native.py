"""The services of compose.yaml as processes of this machine, with their commands and settings."""

import os
import re
import secrets
import shutil
import signal
import subprocess
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

import yaml

from benchmarks.site import COMMAND, free_port
from tests.study import wait_until

DOCKER = Path(__file__).parents[2] / "docker"
SERVICES = yaml.safe_load((DOCKER / "compose.yaml").read_text())["services"]
POSTGRES = max(Path("/usr/lib/postgresql").glob("*/bin"), default=Path("/usr/bin"))
MISSING = [name for name in ("caddy", "redis-server", POSTGRES / "initdb") if not shutil.which(name)]
PORTS = ("8000", "8001", "5432", "6379", "443", "80")


class Stack(ExitStack):
    """Names of services become loopback, their ports become free ones, and each has a folder of its own."""

    def __init__(self, folder, dotenv):
        super().__init__()
        self.folder, self.ports = folder, {port: str(free_port()) for port in PORTS}
        self.dotenv = dotenv | {
            "SCREENGLOSS_DOMAIN": f"localhost:{self.ports['443']}",  # Caddy signs this name itself
            "POSTGRES_PASSWORD": secrets.token_hex(24),
            "REDIS_PASSWORD": secrets.token_hex(24),
        }
        self.url = f"https://{self.dotenv['SCREENGLOSS_DOMAIN']}"
        self.authority = folder / "proxy/caddy/pki/authorities/local/root.crt"

    def here(self, text):
        text = re.sub(r"\$\{\w+:-([^}]*)\}", r"\1", text)
        text = re.sub(rf"\b({'|'.join(SERVICES)})(?=:\d)|0\.0\.0\.0", "127.0.0.1", text)
        text = re.sub(rf"\b({'|'.join(PORTS)})\b", lambda port: self.ports[port[1]], text)
        return re.sub(r"\$\{(\w+)[^}]*\}", lambda variable: self.dotenv[variable[1]], text)

    def environment(self, service, host=None):
        (home := self.folder / (host or service)).mkdir(exist_ok=True)
        given = {name: self.here(value) for name, value in SERVICES[service].get("environment", {}).items()}
        own = {"SCREENGLOSS_HOME": str(home), "XDG_DATA_HOME": str(home), "XDG_CONFIG_HOME": str(home)}
        inherited = {
            name: os.environ[name] for name in ("PYTHONPATH", "OMP_NUM_THREADS") if name in os.environ
        }
        path = {"PATH": f"{POSTGRES}:{os.environ['PATH']}"}
        return inherited | path | (self.dotenv if "env_file" in SERVICES[service] else {}) | given | own

    def command(self, line):
        program = {"screengloss": COMMAND, "python": [sys.executable]}.get(line[0], line[:1])
        return [*program, *map(self.here, line[1:])]

    def run(self, *arguments):
        done = subprocess.run(
            [*COMMAND, *map(str, arguments)], env=self.environment("web"), capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    def up(self, service, host=None):
        own = {"postgres": self._postgres, "redis": self._redis, "proxy": self._proxy}
        command, options = own.get(service, self._process)(service)
        with (self.folder / f"{host or service}.log").open("w") as log:
            environment = self.environment(service, host)
            process = subprocess.Popen(
                command, env=environment, stdout=log, stderr=log, start_new_session=True, **options
            )
        self.callback(_stop, process)
        return process

    def await_health(self, service):
        check = self.command(SERVICES[service]["healthcheck"]["test"][1:])
        environment = self.environment(service)
        wait_until(lambda: subprocess.run(check, env=environment, capture_output=True).returncode == 0)

    def log(self, host):
        return (self.folder / f"{host}.log").read_text()

    def _process(self, service):
        return self.command(SERVICES[service]["command"]), {"cwd": self.folder}

    def _redis(self, service):
        return [*self._process(service)[0], "--bind", "127.0.0.1"], {"cwd": self.folder}

    def _postgres(self, service):
        """What the image's entry point does first."""
        given = self.environment(service)
        options = {"cwd": "/", **({"user": "postgres"} if os.geteuid() == 0 else {})}

        def run(*line, **more):
            return subprocess.run(
                line, env=given, check=True, capture_output=True, text=True, **options | more
            )

        room = Path(run("mktemp", "-d").stdout.strip())
        self.callback(shutil.rmtree, room)
        (room / "password").write_text(given["POSTGRES_PASSWORD"])
        user, cluster = given["POSTGRES_USER"], room / "cluster"
        run("initdb", cluster, "-U", user, f"--pwfile={room}/password", "-Ascram-sha-256", "-EUTF8", "-N")
        run("postgres", "--single", "-F", "-D", cluster, "postgres", input=f"CREATE DATABASE {user}\n")
        where = ["-D", cluster, "-h", "127.0.0.1", "-p", self.ports["5432"], "-k", room, "-F"]
        return [*self._process(service)[0], *where], options

    def _proxy(self, service):
        listening = f"admin off\nhttp_port {self.ports['80']}\ndefault_bind 127.0.0.1"
        text = self.here((DOCKER / "Caddyfile").read_text()).replace("admin off", listening)
        text = text.replace("lb_try_duration 15s", "lb_try_duration 1s")
        if subprocess.check_output(["caddy", "version"], text=True).startswith("2.6.2"):
            text = re.sub("request_buffers .*", "buffer_requests", text)  # Debian's has the older name
        (path := self.folder / "Caddyfile").write_text(text)
        return ["caddy", "run", "--config", path, "--adapter", "caddyfile"], {}


def _stop(process):
    process.send_signal(signal.SIGINT)
    with suppress(subprocess.TimeoutExpired):
        process.wait(20)
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
