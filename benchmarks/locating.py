"""Times locating through the API of a real `serve`, beside RapidOCR alone with its defaults.

python -m benchmarks.locating [FOLDER] [--screens N] [--model M] [--json]

The folder's portrait screenshots are used, at 1080 x 1920. The two take turns on each, with every core.
"""

import argparse
import io
import json
import os
import time
from pathlib import Path
from statistics import median

import httpx
import psutil
from PIL import Image
from rapidocr import RapidOCR

from benchmarks.site import running_site

DEMO = Path(__file__).parents[1] / "annotations/demo/data/screens"
SIZE = (1080, 1920)
THREAD_LIMITS = ("OMP_NUM_THREADS", "MKL_NUM_THREADS", "OPENBLAS_NUM_THREADS")
PAUSE = 0.3  # seconds in which one side's idle threads stop spinning
MAKE_TOKEN = """
from django.contrib.auth.models import User
from rest_framework.authtoken.models import Token
print(Token.objects.create(user=User.objects.create_superuser("benchmark")).key)
"""
# Each is made new for every screen, so that no cache of intents can answer.
INTENTS = (
    "I want to change how this app behaves on day {}",
    "Where can I look for the thing that I saw {} days ago?",
    "This is hard to use and I have needed instructions {} times",
    "I would like to send this to {} of my friends",
)


def screenshots(folder, most):
    found = []
    for path in sorted(folder.rglob("*")):
        if path.suffix.lower() in (".png", ".jpg", ".jpeg", ".webp") and len(found) < most:
            with Image.open(path) as image:
                if image.size == SIZE:
                    found.append(path.read_bytes())
                elif image.width < image.height:
                    out = io.BytesIO()
                    image.convert("RGB").resize(SIZE, Image.Resampling.LANCZOS).save(out, "png")
                    found.append(out.getvalue())
    return list(dict.fromkeys(found))


def timed(work, processes):
    """Seconds on the clock, and of these processes' CPU."""
    used, start = sum(sum(p.cpu_times()[:2]) for p in processes), time.perf_counter()
    work()
    seconds = time.perf_counter() - start
    return seconds, sum(sum(p.cpu_times()[:2]) for p in processes) - used


def summary(times):
    seconds = sorted(clock for clock, _ in times)
    return {
        "median_seconds": round(median(seconds), 3),
        "mean_seconds": round(sum(seconds) / len(seconds), 3),
        "slowest_seconds": round(seconds[-1], 3),
        "mean_cpu_seconds": round(sum(cpu for _, cpu in times) / len(times), 3),
    }


def measure(site, images, model):
    token = site.run("shell", "-v", 0, "-c", MAKE_TOKEN).strip()
    api = httpx.Client(headers={"Authorization": f"Token {token}"}, timeout=600, trust_env=False)
    stock = RapidOCR(params={"Global.log_level": "error"})

    def asking(image, intent):
        fields = {"data": {"intent": intent, "model": model}, "files": {"image": ("screen", image)}}
        return lambda: _checked(api.post(f"{site.url}/api/locate/", **fields))

    for _ in range(600):  # `serve` is ready before its inference process is
        if (site.home / "inference-address").exists():
            break
        time.sleep(0.2)
    warm_up, *images = images
    stock(warm_up)
    loading, _ = timed(asking(warm_up, "Go back"), [])
    for _ in range(8):  # each of the web server's processes has its own first call
        asking(warm_up, "Go back")()
    ours, theirs = psutil.Process(site.pid).children(recursive=True), [psutil.Process()]
    for _ in range(120):  # until the job workers have finished starting
        if timed(lambda: time.sleep(0.5), ours)[1] < 0.05:
            break
    times = {"rapidocr": [], "new_screen": [], "further_intent": []}
    for number, image in enumerate(images, 2):
        first, *further = (asking(image, intent.format(number)) for intent in INTENTS)
        time.sleep(PAUSE)
        times["rapidocr"].append(timed(lambda image=image: stock(image), theirs))
        time.sleep(PAUSE)
        times["new_screen"].append(timed(first, ours))
        times["further_intent"] += [timed(ask, ours) for ask in further]
    pairs = zip(times["new_screen"], times["rapidocr"], strict=True)
    shares = [own / other for (own, _), (other, _) in pairs]
    result = {name: summary(found) for name, found in times.items()}
    return {
        "screens": len(images),
        "cores": os.cpu_count(),
        "first_call_seconds": round(loading, 1),
        **result,
        "share_of_rapidocr": round(
            result["new_screen"]["mean_seconds"] / result["rapidocr"]["mean_seconds"], 3
        ),
        "largest_share_of_rapidocr": round(max(shares), 3),
    }


def _checked(response):
    if not response.is_success:
        raise SystemExit(response.text)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", nargs="?", type=Path, default=DEMO)
    parser.add_argument("--screens", type=int, default=15, help="To time. One more warms both sides up.")
    parser.add_argument("--model", default="locator")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    images = screenshots(options.folder, options.screens + 1)
    if len(images) < 2:
        parser.error(f"{options.folder} needs two or more portrait screenshots")
    for name in THREAD_LIMITS:  # stock RapidOCR ignores them
        os.environ.pop(name, None)
    with running_site(settings={"SCREENGLOSS_INFERENCE_TIMEOUT": "600"}) as site:
        result = measure(site, images, options.model)
    print(json.dumps(result, indent=None if options.json else 1))


if __name__ == "__main__":
    main()
