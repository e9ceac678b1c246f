"""The screens. Screens are imported when first opened, to keep start-up short."""
