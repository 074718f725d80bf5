# Gives training and inference this host's NVIDIA cards. It needs the NVIDIA Container Toolkit.
x-cards: &cards
  deploy:
    resources:
      reservations:
        devices:
          - {driver: nvidia, count: all, capabilities: [gpu]}

services:
  ml: *cards
  inference: *cards
