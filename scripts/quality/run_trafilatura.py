"""Reads a JSON list of saved pages, and prints Trafilatura's Markdown for each as a JSON list."""

import gzip
import json
import sys

import trafilatura


def copy_of(page: dict) -> str:
    with gzip.open(page["file"]) as file:
        return trafilatura.extract(file.read(), url=page["url"], output_format="markdown") or ""


json.dump([copy_of(page) for page in json.load(sys.stdin)], sys.stdout)
