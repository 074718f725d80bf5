import json
import re
import secrets
import socket
import ssl
from contextlib import ExitStack, closing, contextmanager

import httpx
import pytest

from screengloss.serving.processes import PROCESSES
from tests.bucket import bucket, keys, s3_environment  # noqa: F401
from tests.docker.native import DOCKER, MISSING, SERVICES, Stack
from tests.study import ANSWER, result_row, wait_until, write_image

# ruff: noqa: F811


def test_every_process_is_a_service_and_only_the_proxy_is_reachable():
    served = [service["command"][3] for service in SERVICES.values() if service["image"] == "screengloss"]

    assert sorted(served) == sorted(PROCESSES)
    assert [name for name, service in SERVICES.items() if "ports" in service] == ["proxy"]
    assert {service["restart"] for service in SERVICES.values()} == {"unless-stopped"}
    assert not re.search(r"^\w+=.", (DOCKER / "env.example").read_text(), re.MULTILINE)


def signed_in(stack, trust):
    staff = httpx.Client(base_url=stack.url, verify=trust, trust_env=False, timeout=60)
    password = wait_until(lambda: re.search(r"Password: (\S+)", stack.log("web")))[1]
    staff.get("/admin/login/")
    form = {"username": "admin", "password": password, "csrfmiddlewaretoken": staff.cookies["csrftoken"]}
    staff.headers["Origin"] = stack.url
    assert "Secure" in staff.post("/admin/login/", data=form).headers["Set-Cookie"]
    staff.headers["X-CSRFToken"] = staff.cookies["csrftoken"]
    return staff


def post(staff, path, **body):
    response = staff.post(path, **body)
    assert response.is_success, response.text
    return response.json()


def finished(staff, job):
    found = wait_until(lambda: (row := staff.get(f"/api/jobs/{job}/").json())["finished_at"] and row)
    assert found["status"] == "done", found
    return found


@pytest.mark.slow
@pytest.mark.skipif(bool(MISSING), reason=f"needs {MISSING}")
def test_a_study_runs_behind_the_proxy_on_hosts_that_share_no_folder(bucket, s3_environment, tmp_path):
    dotenv = {"SCREENGLOSS_FILES_URL": f"s3://{bucket.name}", "SCREENGLOSS_SECRET_KEY": secrets.token_hex(32)}
    with Stack(tmp_path, s3_environment | dotenv) as stack:
        stack.up("proxy")
        for service in ("redis", "postgres", "web"):
            web = stack.up(service)
            stack.await_health(service)
        for service in ("default", "data", "beat", "inference", "ml"):
            stack.up(service)
        stack.up("ml", host="other-ml")
        assert "no issues" in stack.run("check", "--deploy", "--fail-level", "WARNING")

        trust = ssl.create_default_context(cafile=stack.authority)
        staff = stack.enter_context(closing(signed_in(stack, trust)))
        image = write_image(tmp_path / "a.png").read_bytes()
        rows = [result_row(n, "approved", image="a.png", split=s) for n, s in enumerate(["train", "test"])]
        rows = "\n".join(map(json.dumps, [*rows, {"screen": "new", "image": "a.png"}]))
        post(staff, "/api/projects/", json={"slug": "study", "name": "Study", "contact": "lab@example.org"})
        files = [("files", ("a.png", image)), ("files", ("rows.jsonl", rows))]
        finished(staff, post(staff, "/api/imports/", data={"project": "study"}, files=files)["id"])

        link = json.loads(stack.run("publish", "study", "--invite", "ann", "--json"))["invitations"]["ann"]
        ann = stack.enter_context(httpx.Client(base_url=stack.url, verify=trust, trust_env=False, timeout=60))
        home = ann.post(link, data={"choice": "agree", "version": 1}).headers["Location"]
        task = ann.post(home).headers["Location"]
        page = ann.get(task)
        assert "max-age" in page.headers["Strict-Transport-Security"]
        assert ann.get(re.search(r'<img src="([^"]+)"', page.text)[1]).content == image
        with trickling(stack, trust, task):
            assert ann.post(task, data=ANSWER, timeout=30).status_code == 303
        assert len(staff.get("/api/assignments/?status=submitted").json()["results"]) == 1
        assert ann.post(task, content=bytes(2 * 2**20 + 1)).status_code in (413, 502)  # 502 in Caddy 2.6

        runs = [post(staff, "/api/runs/", json={"project": "study", "model": "constant"}) for _ in range(12)]
        for run in runs:
            finished(staff, run["job"]["id"])
        started = [re.findall(r"Training job (\d+) started", stack.log(ml)) for ml in ("ml", "other-ml")]
        assert all(started)
        assert sorted(map(int, started[0] + started[1])) == [run["job"]["id"] for run in runs]
        assert len(keys(bucket, "runs/")) == len(runs)
        stack.await_health("inference")
        wait_until(lambda: not keys(bucket, "uploads/"))  # the clock and the default worker do this

        web.terminate()
        web.wait()
        assert ann.get(task).status_code in (502, 503)
        logs = "".join(map(stack.log, [*SERVICES, "other-ml"]))
        assert "http.log.error" in logs
        for secret in (
            home.split("/")[2],
            *(v for n, v in stack.dotenv.items() if "PASS" in n or "SECRET" in n),
        ):
            assert secret not in logs


@contextmanager
def trickling(stack, trust, path):
    """More unfinished requests than the web server has threads."""
    head = f"POST {path} HTTP/1.1\r\nHost: {stack.dotenv['SCREENGLOSS_DOMAIN']}\r\nContent-Length: 99\r\n"
    head += "Content-Type: application/x-www-form-urlencoded\r\n\r\nhigh="
    with ExitStack() as senders:
        for _ in range(40):
            plain = socket.create_connection(("127.0.0.1", stack.ports["443"]))
            sender = senders.enter_context(trust.wrap_socket(plain, server_hostname="localhost"))
            sender.sendall(head.encode())
        yield
