"""Judge a screen task's witness screenshots with a small vision model on this machine.

    pip install torch transformers num2words     # beside rea; none is a dependency
    python benchmarks/local_judge.py BUNDLE HuggingFaceTB/SmolVLM-256M-Instruct

The votes go through the judge container, as any others do.
"""

import base64
import io
import json
import os
import sys
import threading
from pathlib import Path

from PIL import Image
from transformers import AutoModelForImageTextToText, AutoProcessor

import rea
from tests.mock_model import MockModel, images_of


def answering(name):
    processor = AutoProcessor.from_pretrained(name, do_image_splitting=False)
    model = AutoModelForImageTextToText.from_pretrained(name, dtype="float32")
    one_at_a_time = threading.Lock()

    def answer(request):
        system, user = request["messages"]
        parts = [part if part["type"] == "text" else {"type": "image"} for part in user["content"]]
        chat = [{"role": "user", "content": [{"type": "text", "text": system["content"]}, *parts]}]
        shots = [
            Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2]))) for url in images_of(request)
        ]
        with one_at_a_time:
            text = processor.apply_chat_template(chat, add_generation_prompt=True)
            inputs = processor(text=text, images=shots, return_tensors="pt")
            tokens = model.generate(**inputs, max_new_tokens=48)[0, inputs["input_ids"].shape[1] :]
        return processor.decode(tokens, skip_special_tokens=True)

    return answer


if __name__ == "__main__":
    bundle = Path(sys.argv[1])
    with MockModel(answering(sys.argv[2])) as server:
        os.environ |= {"LITELLM_BASE_URL": server.url, "LITELLM_API_KEY": "unused"}
        for stage in ("seed", "after_edit", "near_miss"):
            try:
                [result] = rea.grade(bundle, screenshot=bundle / f"witness/{stage}.png").results
                print(stage, "passed" if result.result else "failed", json.dumps(result.details["votes"]))
            except rea.Broken as error:
                print(stage, "no verdict:", error)
