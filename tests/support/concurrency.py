from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connection


def together(jobs):
    """Start the jobs at one instant, each on a connection of its own, and return their results."""
    jobs = list(jobs)
    barrier = Barrier(len(jobs))

    def run(job):
        try:
            barrier.wait()
            return job()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as threads:
        return list(threads.map(run, jobs))
