from django.apps import AppConfig

from screengloss import hooks
from screengloss.jobs.kinds import register_job


class AnnotationsConfig(AppConfig):
    name = "annotations"
    verbose_name = "Data"

    def ready(self) -> None:
        from hits.kinds import register_kind  # this module loads before the models do

        register_kind("caption", "annotations.captions.kind.CaptionKind")
        register_kind("rating", "annotations.evaluations.kind.RatingKind")
        register_kind("label", "annotations.labels.kind.LabelKind")
        register_kind("intent", "annotations.intents.kind.IntentKind")
        register_job("import", "data", "annotations.importing.uploads.run_import")
        hooks.sweeps.append("annotations.importing.uploads.prune")
        hooks.needed_files.append("annotations.screens.files.needed_names")
        hooks.needed_files.append("annotations.intents.mosaics.needed_names")
        hooks.holders.append("annotations.erasure.holders")
        hooks.erasers.append("annotations.erasure.blank")
        hooks.holders.append("annotations.evaluations.erasure.holders")
        hooks.erasers.append("annotations.evaluations.erasure.blank")
        hooks.name_holders.append("annotations.evaluations.raters.holders")
        hooks.name_erasers.append("annotations.evaluations.raters.blank")
        hooks.overview_steps.append("annotations.evaluations.overview.steps")
        hooks.holders.append("annotations.labels.erasure.holders")
        hooks.erasers.append("annotations.labels.erasure.blank")
        hooks.overview_steps.append("annotations.labels.overview.steps")
        hooks.holders.append("annotations.intents.erasure.holders")
        hooks.erasers.append("annotations.intents.erasure.blank")
        hooks.overview_steps.append("annotations.intents.overview.steps")
        hooks.demo_seeds.append("annotations.demo.seed.seed")
        hooks.overview_steps.append("annotations.overview.steps")
