"""What all trained models share: settings, progress, the loop, checkpoints and frozen features."""
