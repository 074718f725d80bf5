"""What `screengloss --help` prints. Django's own list buries these among fifty others, and explains none."""

USAGE = """\
usage: screengloss COMMAND [options]

Run the site
  serve             Start the site and its workers; --demo adds a study to try
  status            Say what is running, and what is wrong
  backup            Save the study in one file
  restore           Put a backup back
  confirm_payments  After a restore, enter the payment files paid since
  migrate           Set up or upgrade the database, which serve does by itself
  changepassword    Set an account's password
  serve_models      Start only the inference process

Collect
  import_data       Import screenshots, captions, labels, intents or results
  publish           Ask workers for captions, labels, intents or ratings
  triage            Rank the unvetted work by risk
  payments          Read the marketplaces, and make the payments that are due
  export_data       Export a project or a dataset

Train
  train             Train a captioner, a classifier or a locator
  train_grid        Queue the captioning paper's thirty runs
  learning_curve    Measure accuracy against the number of labels
  export_run        Export a trained model with its card

Use a model
  describe          Caption screenshots, or make a user guide
  classify          Label images
  locate            Find the area to tap for an intent

Measure
  analyze           Count and model a project's captions
  analyze_ratings   Analyse a table of people's ratings
  score             Score a file of captions against references

`screengloss COMMAND --help` lists a command's options, and `screengloss help --commands` adds Django's."""
