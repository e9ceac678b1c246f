import pygame
import pytest


@pytest.fixture(autouse=True)
def _fonts():
    pygame.font.init()
