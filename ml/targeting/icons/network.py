"""The recogniser's network. Every parameter is a matrix, so that Muon can train all of them."""

import torch
from torch import Tensor, nn

from ml.targeting.icons.classes import CLASSES
from ml.targeting.icons.views import SIDE

LAYERS = ((32, 5, 2), (32, 3, 1), (64, 3, 2), (64, 3, 1), (64, 3, 1), (128, 3, 2), (128, 3, 1))
FEATURES = 192
LEAST_CONTRAST = 24  # of 255. Fainter marks are not stretched to full strength.


def ink(views: Tensor) -> Tensor:
    """Two channels that are the same for any colours, light on dark or dark on light.

    One is each pixel's distance from the background. The other is its difference in brightness, signed so
    that most of the ink is positive, which tells a glyph from what lies around its button.
    """
    pixels = views.permute(0, 3, 1, 2).contiguous().float()  # [n, 3, SIDE, SIDE]
    difference = pixels - pixels[:, :, :1, :1]
    distance, lighter = difference.abs().sum(1), difference.sum(1)
    lighter = lighter * lighter.sum((1, 2), keepdim=True).sign()
    strongest = distance.amax((1, 2), keepdim=True).clamp(min=3 * LEAST_CONTRAST)
    return torch.stack([distance / strongest, lighter / strongest], -1).permute(0, 3, 1, 2)


class Layer(nn.Module):
    def __init__(self, before: int, after: int, kernel: int, stride: int) -> None:
        super().__init__()
        self.kernel, self.stride = kernel, stride
        self.weight = nn.Linear(kernel * kernel * before, after, bias=False).weight
        self.norm = nn.BatchNorm2d(after, affine=False)

    def forward(self, maps: Tensor) -> Tensor:
        kernels = self.weight.view(len(self.weight), self.kernel, self.kernel, -1).permute(0, 3, 1, 2)
        return self.norm(nn.functional.conv2d(maps, kernels, None, self.stride, self.kernel // 2)).relu_()


class IconNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.body = nn.Sequential()
        channels, side = 2, SIDE
        for after, kernel, stride in LAYERS:
            self.body.append(Layer(channels, after, kernel, stride))
            channels, side = after, side // stride
        dense = nn.Linear(channels * side**2, FEATURES, bias=False)
        self.body.extend([nn.Flatten(), dense, nn.BatchNorm1d(FEATURES, affine=False), nn.ReLU()])
        self.head = nn.Linear(FEATURES, len(CLASSES), bias=False)

    def forward(self, views: Tensor) -> Tensor:
        """[n, SIDE, SIDE, 3] bytes to [n, CLASSES] scores."""
        return self.head(self.body(ink(views)))
