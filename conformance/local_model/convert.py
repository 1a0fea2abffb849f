"""Downloads a small instruct model, and writes it as a GGUF file whose chat template knows tools."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from huggingface_hub import snapshot_download
from numpy.typing import NDArray

MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"
FILES = ["config.json", "tokenizer*.json", "model.safetensors"]
TEMPLATE = Path(__file__).with_name("template.jinja")


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_text())
    draft = target.with_suffix(".draft")
    writer = gguf.GGUFWriter(draft, "llama")
    writer.add_name(MODEL)
    _add_shape(writer, config)
    _add_tokenizer(writer, source, config)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    for name, weights in _tensors(source / "model.safetensors"):
        if count := heads.get(name.split(".")[-2]):
            weights = _interleaved(weights, count)
        kind = gguf.GGMLQuantizationType.Q8_0 if weights.ndim == 2 else gguf.GGMLQuantizationType.F32
        if not (known := names.get_name(name, [".weight"])):
            raise ValueError(f"GGUF has no name for the tensor {name}")
        writer.add_tensor(known, gguf.quantize(weights, kind), raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    draft.replace(target)


def _add_shape(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])


def _add_tokenizer(writer: gguf.GGUFWriter, source: Path, config: dict[str, Any]) -> None:
    tokenizer = json.loads((source / "tokenizer.json").read_text())
    numbers, special = tokenizer["model"]["vocab"], {each["content"] for each in tokenizer["added_tokens"]}
    tokens = sorted(numbers, key=numbers.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType["CONTROL" if each in special else "NORMAL"] for each in tokens])
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(TEMPLATE.read_text())


def _tensors(file: Path) -> Iterator[tuple[str, NDArray[np.float32]]]:
    """Without torch, safetensors' own reader has no bfloat16. That is the upper half of a float32."""
    for name, tensor in gguf.utility.SafetensorsLocal(file).tensors.items():
        halves = tensor.mmap_bytes().view(np.uint16)
        yield name, (halves.astype(np.uint32) << 16).view(np.float32).reshape(tensor.shape)


def _interleaved(weights: NDArray[np.float32], heads: int) -> NDArray[np.float32]:
    """The checkpoint rotates each head's two halves together, and llama.cpp its neighbouring rows."""
    return weights.reshape(heads, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)


if __name__ == "__main__":
    out = Path(sys.argv[1])
    convert(Path(snapshot_download(MODEL, allow_patterns=FILES, cache_dir=out.parent / "hub")), out)
