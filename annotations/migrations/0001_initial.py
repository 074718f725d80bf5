import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('hits', '0001_initial'),
        ('screengloss', '0001_initial'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='Audit',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('status', models.CharField(choices=[('open', 'Open'), ('accepted', 'Accepted'), ('abandoned', 'Abandoned')], default='open', max_length=10)),
                ('target', models.FloatField()),
                ('pool', models.PositiveIntegerField()),
                ('sample', models.PositiveIntegerField()),
                ('outcome', models.JSONField(default=dict)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('created_by', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('project', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='audits', to='screengloss.project')),
            ],
        ),
        migrations.CreateModel(
            name='Dataset',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=200)),
                ('scheme', models.CharField(choices=[('imported', 'As imported'), ('app', 'By app'), ('screen', 'By screen')], max_length=8, verbose_name='split')),
                ('origin', models.TextField(blank=True)),
                ('counts', models.JSONField(default=dict)),
                ('erased', models.PositiveIntegerField(default=0)),
                ('digest', models.CharField(blank=True, max_length=32)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('created_by', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('project', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='datasets', to='screengloss.project')),
            ],
        ),
        migrations.CreateModel(
            name='Description',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('status', models.CharField(choices=[('pending', 'Pending'), ('accepted', 'Accepted'), ('discarded', 'Discarded'), ('replaced', 'Replaced'), ('erased', 'Erased')], default='pending', max_length=10)),
                ('high', models.TextField(blank=True)),
                ('low', models.JSONField(default=list)),
                ('boxes', models.JSONField(default=list)),
                ('caption_count', models.PositiveIntegerField()),
                ('assignment', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='descriptions', to='hits.assignment')),
                ('corrected_by', models.ForeignKey(db_index=False, null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('project', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='descriptions', to='screengloss.project')),
                ('source', models.ForeignKey(blank=True, db_index=False, editable=False, null=True, on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='screengloss.source')),
            ],
        ),
        migrations.CreateModel(
            name='Entry',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('split', models.CharField(choices=[('train', 'Train'), ('val', 'Validation'), ('test', 'Test')], max_length=5)),
                ('dataset', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='entries', to='annotations.dataset')),
                ('description', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='entries', to='annotations.description')),
            ],
        ),
        migrations.CreateModel(
            name='PredictionSet',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.TextField()),
                ('digest', models.CharField(blank=True, max_length=32)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('project', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='prediction_sets', to='screengloss.project')),
                ('source', models.ForeignKey(blank=True, db_index=False, editable=False, null=True, on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='screengloss.source')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Review',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('verdict', models.CharField(choices=[('accept', 'Accept'), ('discard', 'Discard'), ('unsure', 'Unsure')], max_length=7)),
                ('how', models.CharField(choices=[('queue', 'in the queue'), ('second', 'as a second opinion'), ('direct', 'on its page'), ('bulk', 'in bulk'), ('audit', 'unread, after an audit'), ('import', 'before the import')], max_length=6)),
                ('reasons', models.JSONField(default=list)),
                ('note', models.TextField(blank=True)),
                ('edits', models.JSONField(default=list)),
                ('created_at', models.DateTimeField(null=True)),
                ('undone_at', models.DateTimeField(null=True)),
                ('assignment', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='reviews', to='hits.assignment')),
                ('correction', models.ForeignKey(db_index=False, null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='annotations.description')),
                ('reviewer', models.ForeignKey(db_index=False, null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('source', models.ForeignKey(blank=True, db_index=False, editable=False, null=True, on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='screengloss.source')),
            ],
        ),
        migrations.CreateModel(
            name='Screen',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.TextField()),
                ('app', models.TextField(blank=True)),
                ('category', models.TextField(blank=True)),
                ('group', models.TextField(blank=True)),
                ('split', models.CharField(blank=True, choices=[('train', 'Train'), ('val', 'Validation'), ('test', 'Test')], max_length=5, verbose_name='imported split')),
                ('excluded', models.BooleanField(default=False)),
                ('image_hash', models.CharField(blank=True, max_length=64)),
                ('image_format', models.CharField(blank=True, max_length=4)),
                ('width', models.PositiveIntegerField(default=0)),
                ('height', models.PositiveIntegerField(default=0)),
                ('project', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='screens', to='screengloss.project')),
                ('source', models.ForeignKey(blank=True, db_index=False, editable=False, null=True, on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='screengloss.source')),
            ],
        ),
        migrations.CreateModel(
            name='Prediction',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('beams', models.JSONField()),
                ('source', models.ForeignKey(blank=True, db_index=False, editable=False, null=True, on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='screengloss.source')),
                ('prediction_set', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='predictions', to='annotations.predictionset')),
                ('screen', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='predictions', to='annotations.screen')),
            ],
        ),
        migrations.CreateModel(
            name='Placement',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('scheme', models.CharField(choices=[('imported', 'As imported'), ('app', 'By app'), ('screen', 'By screen')], max_length=8)),
                ('split', models.CharField(choices=[('train', 'Train'), ('val', 'Validation'), ('test', 'Test')], max_length=5)),
                ('screen', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='placements', to='annotations.screen')),
            ],
        ),
        migrations.CreateModel(
            name='Layout',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('digest', models.CharField(max_length=32)),
                ('has_boxes', models.BooleanField()),
                ('elements', models.JSONField()),
                ('space', models.JSONField(default=list)),
                ('source', models.ForeignKey(blank=True, db_index=False, editable=False, null=True, on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='screengloss.source')),
                ('screen', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='layouts', to='annotations.screen')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.AddField(
            model_name='description',
            name='screen',
            field=models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='descriptions', to='annotations.screen'),
        ),
        migrations.CreateModel(
            name='Ticket',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('open', models.BooleanField(default=True)),
                ('stage', models.CharField(choices=[('first', 'First'), ('unsure', 'Unsure'), ('second', 'Second')], default='first', max_length=6)),
                ('risk', models.FloatField(default=0)),
                ('ranked', models.BooleanField(default=False)),
                ('flags', models.JSONField(default=list)),
                ('held_until', models.DateTimeField(null=True)),
                ('sampled', models.BooleanField(default=False)),
                ('assignment', models.OneToOneField(on_delete=django.db.models.deletion.PROTECT, related_name='ticket', to='hits.assignment')),
                ('audit', models.ForeignKey(db_index=False, null=True, on_delete=django.db.models.deletion.PROTECT, related_name='tickets', to='annotations.audit')),
                ('holder', models.ForeignKey(db_index=False, null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('project', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='tickets', to='screengloss.project')),
                ('source', models.ForeignKey(blank=True, db_index=False, editable=False, null=True, on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='screengloss.source')),
            ],
        ),
        migrations.AddConstraint(
            model_name='audit',
            constraint=models.UniqueConstraint(condition=models.Q(('status', 'open')), fields=('project',), name='one_open_audit'),
        ),
        migrations.AddIndex(
            model_name='entry',
            index=models.Index(fields=['dataset', 'split'], name='entries_by_split'),
        ),
        migrations.AddConstraint(
            model_name='entry',
            constraint=models.UniqueConstraint(fields=('description', 'dataset'), name='one_entry'),
        ),
        migrations.AddIndex(
            model_name='review',
            index=models.Index(condition=models.Q(('how', 'second')), fields=['assignment'], name='second_opinions'),
        ),
        migrations.AddIndex(
            model_name='review',
            index=models.Index(condition=models.Q(('how', 'audit')), fields=['assignment'], name='accepted_unread'),
        ),
        migrations.AddIndex(
            model_name='screen',
            index=models.Index(fields=['project', 'id', 'source'], name='screens_by_project'),
        ),
        migrations.AddConstraint(
            model_name='screen',
            constraint=models.UniqueConstraint(fields=('project', 'key'), name='one_screen_per_key'),
        ),
        migrations.AddConstraint(
            model_name='prediction',
            constraint=models.UniqueConstraint(fields=('prediction_set', 'screen'), name='one_prediction'),
        ),
        migrations.AddConstraint(
            model_name='placement',
            constraint=models.UniqueConstraint(fields=('screen', 'scheme'), name='one_split_per_scheme'),
        ),
        migrations.AddIndex(
            model_name='description',
            index=models.Index(fields=['screen', 'status', 'source'], name='descriptions_by_screen'),
        ),
        migrations.AddIndex(
            model_name='description',
            index=models.Index(fields=['project', 'status', 'caption_count', 'source'], name='descriptions_by_project'),
        ),
        migrations.AddIndex(
            model_name='ticket',
            index=models.Index(condition=models.Q(('open', True)), fields=['project', 'id'], name='queue_by_age'),
        ),
        migrations.AddIndex(
            model_name='ticket',
            index=models.Index(condition=models.Q(('open', True)), fields=['project', '-risk', 'id'], name='queue_by_risk'),
        ),
        migrations.AddIndex(
            model_name='ticket',
            index=models.Index(condition=models.Q(('open', True), ('ranked', False)), fields=['project'], name='unranked_tickets'),
        ),
        migrations.AddIndex(
            model_name='ticket',
            index=models.Index(condition=models.Q(('audit__isnull', False)), fields=['audit', 'sampled'], name='audited_tickets'),
        ),
    ]
