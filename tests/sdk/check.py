"""Usage: check.py URL REQUESTS. An end-to-end test gives it the scripted server, and a file of [path, body] pairs."""

import json
import sys
from pathlib import Path
from types import GenericAlias

from anthropic import Anthropic
from anthropic.types.message_create_params import MessageCreateParamsStreaming
from jsonschema import Draft202012Validator
from openai import OpenAI
from openai.types.chat.completion_create_params import CompletionCreateParamsStreaming
from openai.types.responses.response_create_params import ResponseCreateParamsStreaming
from pydantic import ConfigDict, TypeAdapter

TEXT, ARGUMENTS = "Looking: 完成", {"file_path": "a"}
# Other providers' additions to chat completions. Each goes back only to the model that gave it.
ECHOED = {"reasoning", "extra_content"}


def read_streams(url):
    messages = [{"role": "user", "content": "Go."}]
    openai = OpenAI(base_url=url, api_key="none", _strict_response_validation=True)
    with openai.chat.completions.stream(model="m", messages=messages) as chat:
        completion = chat.get_final_completion()
    said = completion.choices[0].message
    assert (said.content, json.loads(said.tool_calls[0].function.arguments)) == (TEXT, ARGUMENTS)
    assert completion.usage.prompt_tokens_details.cached_tokens == 700

    with openai.responses.stream(model="m", input="Go.") as responses:
        response = responses.get_final_response()
    reasoning, _, call = response.output
    assert (reasoning.encrypted_content, response.output_text, json.loads(call.arguments)) == ("SEAL", TEXT, ARGUMENTS)
    assert response.usage.input_tokens_details.cache_write_tokens == 200

    anthropic = Anthropic(base_url=url.removesuffix("/v1"), api_key="none", _strict_response_validation=True)
    with anthropic.messages.stream(model="m", max_tokens=9, messages=messages) as stream:
        message = stream.get_final_message()
    thinking, text, use = message.content
    assert (thinking.signature, text.text, use.input, message.stop_reason) == ("SEAL", TEXT, ARGUMENTS, "tool_use")
    assert (message.usage.cache_read_input_tokens, message.usage.output_tokens) == (700, 50)


def validator(params):
    """Refuses any key that the SDK's types do not have."""
    schema = TypeAdapter(GenericAlias(list, params), config=ConfigDict(arbitrary_types_allowed=True)).json_schema()
    for definition in schema["$defs"].values():
        if "properties" in definition:
            definition.setdefault("additionalProperties", False)
    return Draft202012Validator(schema)


def without_echoes(value):
    if isinstance(value, dict):
        return {key: without_echoes(inner) for key, inner in value.items() if key not in ECHOED}
    return [without_echoes(item) for item in value] if isinstance(value, list) else value


def check_requests(requests):
    validators = {
        "/v1/chat/completions": validator(CompletionCreateParamsStreaming),
        "/v1/responses": validator(ResponseCreateParamsStreaming),
        "/v1/messages": validator(MessageCreateParamsStreaming),
    }
    for path, body in requests:
        known = without_echoes(body) if "chat" in path else body
        validators[path].validate([known])
        assert not validators[path].is_valid([{**known, "made_up": 1}])
    print(len(requests), "requests fit")


read_streams(sys.argv[1])
check_requests(json.loads(Path(sys.argv[2]).read_text("utf-8")))
