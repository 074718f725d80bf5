import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('annotations', '0001_initial'),
        ('screengloss', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='Analysis',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('corpora', models.JSONField(default=dict)),
                ('topic_names', models.JSONField(default=dict)),
                ('job', models.OneToOneField(on_delete=django.db.models.deletion.PROTECT, related_name='analysis', to='screengloss.job')),
                ('project', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='analyses', to='screengloss.project')),
            ],
            options={
                'verbose_name_plural': 'analyses',
            },
        ),
        migrations.CreateModel(
            name='Run',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('model', models.CharField(max_length=40)),
                ('level', models.CharField(choices=[('high', 'High-level'), ('low', 'Low-level'), ('combined', 'Both levels')], max_length=8)),
                ('config', models.JSONField(default=dict)),
                ('seed', models.PositiveIntegerField(default=0)),
                ('device', models.TextField(blank=True)),
                ('curve', models.JSONField(default=list)),
                ('dataset', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='runs', to='annotations.dataset')),
                ('job', models.OneToOneField(on_delete=django.db.models.deletion.PROTECT, related_name='run', to='screengloss.job')),
                ('predictions', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='annotations.predictionset')),
                ('project', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='runs', to='screengloss.project')),
            ],
        ),
        migrations.CreateModel(
            name='Score',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('level', models.CharField(choices=[('high', 'High-level'), ('low', 'Low-level'), ('combined', 'Both levels')], max_length=8)),
                ('split', models.CharField(choices=[('train', 'Train'), ('val', 'Validation'), ('test', 'Test')], max_length=5)),
                ('screens', models.PositiveIntegerField()),
                ('screens_digest', models.CharField(max_length=32)),
                ('values', models.JSONField()),
                ('constant_caption', models.TextField(blank=True)),
                ('constant_values', models.JSONField(default=dict)),
                ('dataset', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='scores', to='annotations.dataset')),
                ('predictions', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='scores', to='annotations.predictionset')),
                ('run', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='scores', to='ml.run')),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('dataset', 'predictions', 'level', 'split'), name='one_score')],
            },
        ),
    ]
