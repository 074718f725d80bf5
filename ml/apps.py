from django.apps import AppConfig

from ml.describing import setup as describing
from ml.inference.handlers import HANDLERS
from ml.locating import setup as locating
from ml.training.aliases import ALIASES
from screengloss import hooks
from screengloss.jobs.kinds import register_job


class MLConfig(AppConfig):
    name = "ml"
    verbose_name = "Models"

    def ready(self) -> None:
        from ml import trained_encoders  # it needs the models

        register_job("training", "ml", "ml.jobs.training.run_training")
        register_job("curve", "ml", "ml.classifying.curves.run_curve")
        register_job("scoring", "ml", "ml.jobs.scoring.run_scoring")
        register_job("triage", "data", "ml.jobs.triage.run_triage")
        register_job("analysis", "data", "ml.jobs.analysis.run_analysis")
        hooks.sweeps.append("ml.jobs.starting.rank_new_work")
        hooks.overview_steps.append("ml.overview.steps")
        hooks.caption_scorers.append("ml.metrics.captions.score_each")
        HANDLERS["classify"] = "ml.classifying.labelling.classify"
        HANDLERS["attend"] = "ml.attention.attend"
        ALIASES[trained_encoders.ENCODER_PREFIX] = trained_encoders.encoder_folder
        describing.register()
        locating.register()
