### Model-written.
