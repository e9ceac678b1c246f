"""Colour as people with and without colour blindness see it."""

import numpy as np

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
VISION = {
    "normal": np.eye(3),
    "protanopia": [
        [0.152286, 1.052583, -0.204868],
        [0.114503, 0.786281, 0.099216],
        [-0.003882, -0.048116, 1.051998],
    ],
    "deuteranopia": [
        [0.367322, 0.860646, -0.227968],
        [0.280085, 0.672501, 0.047413],
        [-0.011820, 0.042940, 0.968881],
    ],
    "tritanopia": [
        [1.255528, -0.076749, -0.178779],
        [-0.078411, 0.930809, 0.147602],
        [0.004733, 0.691367, 0.303900],
    ],
}
RGB_TO_XYZ = np.array(
    [[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]]
)
WELL = (11, 14, 19)


def xyz(colours, vision):
    rgb = np.array(colours) / 255
    linear = np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
    seen = np.clip(linear @ np.transpose(VISION[vision]), 0, 1)
    return seen @ RGB_TO_XYZ.T / RGB_TO_XYZ.sum(axis=1)


def lab(colours, vision):
    light = xyz(colours, vision)
    x, y, z = np.where(light > 0.008856, np.cbrt(light), 7.787 * light + 16 / 116).T
    return np.stack([116 * y - 16, 500 * (x - y), 200 * (y - z)], axis=1)


def closest_pair(colours, vision):
    """The smallest CIE76 distance between any two. About 2.3 is just noticeable."""
    points = lab(colours, vision)
    distances = np.linalg.norm(points[:, None] - points, axis=2)
    return distances[np.triu_indices(len(points), 1)].min()


def weakest_contrast(colours, vision):
    """The lowest WCAG contrast ratio against the well."""
    return (xyz(colours, vision)[:, 1].min() + 0.05) / (xyz([WELL], vision)[0, 1] + 0.05)
