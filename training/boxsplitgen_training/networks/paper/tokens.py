"""The paper's token prediction splitter, and the residual VQ-VAE that turns boxes into its tokens (5.1, A.5)."""

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

from boxsplitgen.models.inputs import ROW
from boxsplitgen_training.networks.blocks import is_box, mlp
from boxsplitgen_training.networks.paper.blocks import PairDecoder, to_numbers

_DEPTH = 2
_CHANNELS = 16
_COMMITMENT = 0.25
_DECAY = 0.99
_UNUSED = 0.05  # of an even share of the examples: a code that gets less starts again at one of them


class BoxQuantiser(nn.Module):
    """The codes are running means of what they stand for, which keeps the whole vocabulary in use."""

    codes: Tensor
    use: Tensor

    def __init__(self, width: int, vocabulary: int) -> None:
        super().__init__()
        self.encoder, self.decoder = mlp(ROW, width, _CHANNELS), mlp(_CHANNELS, width, ROW)
        self.register_buffer("codes", 0.1 * torch.randn(_DEPTH, vocabulary, _CHANNELS))
        self.register_buffer("use", torch.zeros(_DEPTH, vocabulary))

    def _follow(self, depth: int, residual: Tensor, nearest: Tensor) -> None:
        codes, use = self.codes[depth], self.use[depth]
        weight = (1 - _DECAY) * len(codes) / len(residual)
        use.mul_(_DECAY).index_add_(0, nearest, residual.new_full(nearest.shape, weight))
        codes.index_add_(0, nearest, (residual - codes[nearest]) * weight / use[nearest, None])
        unused = use < _UNUSED
        codes[unused] = residual[torch.randint_like(use[unused], len(residual), dtype=torch.long)]
        use[unused] = 10 * _UNUSED

    @torch.no_grad()
    def _nearest(self, latents: Tensor, learn: bool = False) -> Tensor:
        residual, found = latents.reshape(-1, _CHANNELS).float(), []
        for depth, codes in enumerate(self.codes):
            with torch.autocast(codes.device.type, enabled=False):
                found.append(torch.addmm(codes.square().sum(1), residual, codes.T, alpha=-2).min(1).indices)
            left = residual - codes[found[-1]]
            if learn:
                self._follow(depth, residual, found[-1])
            residual = left
        return torch.stack(found, -1).reshape(*latents.shape[:-1], _DEPTH)

    def tokens(self, rows: Tensor) -> Tensor:
        """(..., ROW) to (..., _DEPTH) indices."""
        return self._nearest(self.encoder(to_numbers(rows)))

    def vectors(self, tokens: Tensor) -> Tensor:
        return torch.stack([codes[index] for codes, index in zip(self.codes, tokens.unbind(-1), strict=True)]).sum(0)

    def loss(self, boxes: Tensor, category: Tensor) -> Tensor:
        numbers = to_numbers(boxes[is_box(boxes)])
        latents = self.encoder(numbers)
        error = self.vectors(self._nearest(latents, self.training)) - latents
        return (self.decoder(latents + error.detach()) - numbers).square().mean() + _COMMITMENT * error.square().mean()


class TokenPrediction(nn.Module):
    """Two learned tokens each give a child's coarse code, and then the code of its residual."""

    def __init__(self, width: int, layers: int, vocabulary: int) -> None:
        super().__init__()
        self.quantiser = BoxQuantiser(width, vocabulary).requires_grad_(False)
        self.embed, self.given = (nn.Sequential(mlp(_CHANNELS, width, width), nn.LayerNorm(width)) for _ in range(2))
        self.decoder = PairDecoder(width, layers)
        self.coarse, self.fine = nn.Linear(width, vocabulary), mlp(width, width, vocabulary)

    def taken_from(self, base: dict[str, Tensor], first_time: bool) -> dict[str, Tensor]:
        """Those of its weights that come from the trained quantiser."""
        return {f"quantiser.{name}": weight for name, weight in base.items()}

    def _pair(self, boxes: Tensor, category: Tensor) -> Tensor:
        tokens = self.embed(self.quantiser.vectors(self.quantiser.tokens(boxes)))
        return self.decoder(torch.zeros_like(tokens[:, :1]), 0.0, *self.decoder.read(tokens, boxes, category))

    def _fine(self, pair: Tensor, coarse: Tensor) -> Tensor:
        return self.fine(pair + self.given(self.quantiser.codes[0, coarse]))

    def loss(self, boxes: Tensor, category: Tensor, children: Tensor) -> Tensor:
        """The cross-entropy of whichever order of the two children fits better."""
        pair, tokens = self._pair(boxes, category), self.quantiser.tokens(children)
        logits = self.coarse(pair)

        def cost(coarse: Tensor, fine: Tensor) -> Tensor:
            levels = (logits, coarse), (self._fine(pair, coarse), fine)
            each = [cross_entropy(found.flatten(0, 1), wanted.flatten(), reduction="none") for found, wanted in levels]
            return (each[0] + each[1]).reshape(-1, 2).mean(1)

        return torch.minimum(cost(*tokens.unbind(2)), cost(*tokens.flip(1).unbind(2))).mean()

    def draw(self, boxes: Tensor, category: Tensor) -> Tensor:
        pair = self._pair(boxes, category)
        logits = self.coarse(pair)
        first = logits[:, 0].softmax(1).multinomial(1)
        second = logits[:, 1].scatter(1, first, -torch.inf).softmax(1).multinomial(1)  # never the same box twice
        coarse = torch.cat([first, second], 1)
        fine = self._fine(pair, coarse).flatten(0, 1).softmax(1).multinomial(1).reshape(-1, 2)
        return self.quantiser.decoder(self.quantiser.vectors(torch.stack([coarse, fine], 2)))
