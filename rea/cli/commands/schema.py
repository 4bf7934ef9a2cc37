import argparse
import json

from rea.cli.output import Reply
from rea.recipe import Recipe
from rea.task import task_schema

SCHEMAS = {"task": task_schema, "recipe": Recipe.model_json_schema}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("of", choices=SCHEMAS, help="the kind of file")


def run(arguments: argparse.Namespace) -> Reply:
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **SCHEMAS[arguments.of]()}
    return Reply(schema, json.dumps(schema, indent=2))
