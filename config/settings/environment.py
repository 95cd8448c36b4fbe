from pathlib import Path

import environ

env = environ.Env()

DATA_DIR = Path(env.str("SUREFOOT_DATA_DIR", "data")).resolve()
REDIS_URL: str = env.str("REDIS_URL", "")
# How many reverse proxies stand in front. With none, forwarded headers are ignored.
PROXY_COUNT: int = env.int("SUREFOOT_PROXY_COUNT", 0)
