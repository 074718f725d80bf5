import django.core.validators
import django.db.models.deletion
import django.utils.timezone
import hits.models.assignments
import hits.models.listings
import hits.models.workers
from decimal import Decimal
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('screengloss', '0001_initial'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='Batch',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('kind', models.CharField(max_length=30)),
                ('title', models.CharField(help_text='Workers see this.', max_length=200)),
                ('marketplace', models.TextField(default='own')),
                ('status', models.CharField(choices=[('preparing', 'Preparing'), ('draft', 'Draft'), ('open', 'Open'), ('paused', 'Paused'), ('closed', 'Closed')], default='preparing', max_length=10)),
                ('instructions', models.TextField(max_length=20000)),
                ('good_examples', models.TextField(blank=True, help_text='One on each line.', max_length=5000)),
                ('bad_examples', models.TextField(blank=True, help_text='One on each line, with what is wrong with it.', max_length=5000)),
                ('consent', models.TextField(help_text='Changing it or the contact asks every worker to agree again.', max_length=20000)),
                ('contact', models.CharField(help_text='Whom workers can ask about the study.', max_length=300)),
                ('consent_version', models.PositiveIntegerField(default=0, editable=False)),
                ('answers_per_hit', models.PositiveSmallIntegerField(default=1, validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(10000)], verbose_name='answers per HIT')),
                ('minutes_allowed', models.PositiveIntegerField(default=15, help_text='After this, unfinished work returns to the pool.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(43200)])),
                ('most_republishes', models.PositiveSmallIntegerField(default=3, help_text='How often one HIT goes out again after a discard.')),
                ('most_per_worker', models.PositiveIntegerField(blank=True, help_text='Leave empty for no limit.', null=True, validators=[django.core.validators.MinValueValidator(1)])),
                ('open_link', models.BooleanField(default=False, help_text='Anyone with the link may work. It cannot tell people apart, so it is unpaid.')),
                ('reward', models.PositiveIntegerField(default=0, help_text='For each submitted HIT, in minor units.')),
                ('currency', models.CharField(choices=[('USD', 'USD'), ('GBP', 'GBP'), ('EUR', 'EUR'), ('AUD', 'AUD'), ('CAD', 'CAD'), ('CHF', 'CHF'), ('CNY', 'CNY'), ('INR', 'INR'), ('JPY', 'JPY')], default='USD', max_length=3)),
                ('qualifying_accepts', models.PositiveSmallIntegerField(default=1, help_text='How many accepted answers qualify a worker.', validators=[django.core.validators.MinValueValidator(1)])),
                ('hits_per_visit', models.PositiveSmallIntegerField(blank=True, default=0, help_text='One place is this many HITs.', validators=[django.core.validators.MaxValueValidator(500)], verbose_name='HITs in a visit')),
                ('protocol_number', models.CharField(blank=True, help_text='From your ethics board.', max_length=100)),
                ('minimum_age', models.PositiveSmallIntegerField(default=18, help_text='Workers confirm it as they agree. 0 asks nothing.', validators=[django.core.validators.MaxValueValidator(120)])),
                ('retain_until', models.DateField(blank=True, help_text="After this day the batch closes, and workers' ids and personal details are deleted.", null=True)),
                ('retention_applied', models.BooleanField(default=False, editable=False)),
                ('questions', models.TextField(blank=True, help_text='Optional for workers. One on each line, as: Question | choice | choice', max_length=5000, verbose_name='demographic questions')),
                ('debrief', models.TextField(blank=True, help_text='Shown when a worker finishes.', max_length=5000)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('created_by', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('project', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='batches', to='screengloss.project')),
                ('qualifier', models.ForeignKey(blank=True, help_text='Workers do that batch first, and start this one once their work there is accepted.', null=True, on_delete=django.db.models.deletion.PROTECT, related_name='unlocks', to='hits.batch', verbose_name='qualifying batch')),
                ('source', models.ForeignKey(blank=True, db_index=False, editable=False, null=True, on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='screengloss.source')),
            ],
            options={
                'verbose_name_plural': 'batches',
            },
        ),
        migrations.CreateModel(
            name='ConsentVersion',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('version', models.PositiveIntegerField()),
                ('text', models.TextField()),
                ('contact', models.CharField(max_length=300)),
                ('minimum_age', models.PositiveSmallIntegerField(default=0)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('batch', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='consent_versions', to='hits.batch')),
            ],
        ),
        migrations.CreateModel(
            name='HIT',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('wanted', models.PositiveSmallIntegerField()),
                ('vacancies', models.PositiveSmallIntegerField()),
                ('republishes', models.PositiveSmallIntegerField(default=0)),
                ('withdrawn', models.BooleanField(default=False)),
                ('batch', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='hits', to='hits.batch')),
            ],
        ),
        migrations.CreateModel(
            name='Assignment',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.TextField(default=hits.models.assignments.new_key, verbose_name='id')),
                ('status', models.CharField(choices=[('open', 'Open'), ('submitted', 'Submitted'), ('accepted', 'Accepted'), ('discarded', 'Discarded'), ('expired', 'Expired'), ('returned', 'Returned')], default='open', max_length=10)),
                ('holds_slot', models.BooleanField(default=False)),
                ('late', models.BooleanField(default=False)),
                ('started_at', models.DateTimeField(null=True)),
                ('expires_at', models.DateTimeField(null=True)),
                ('submitted_at', models.DateTimeField(null=True)),
                ('seconds', models.FloatField(null=True)),
                ('answer', models.JSONField(default=dict)),
                ('private_answer', models.JSONField(default=dict)),
                ('problem', models.TextField(blank=True)),
                ('erased', models.BooleanField(default=False)),
                ('imported_reward', models.TextField(blank=True)),
                ('project', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='assignments', to='screengloss.project')),
                ('source', models.ForeignKey(blank=True, db_index=False, editable=False, null=True, on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='screengloss.source')),
                ('batch', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='assignments', to='hits.batch')),
                ('hit', models.ForeignKey(db_index=False, null=True, on_delete=django.db.models.deletion.PROTECT, related_name='assignments', to='hits.hit')),
            ],
        ),
        migrations.CreateModel(
            name='IdentityView',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('what', models.TextField()),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now, verbose_name='when')),
                ('user', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
        ),
        migrations.CreateModel(
            name='Item',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('position', models.PositiveSmallIntegerField()),
                ('subject', models.CharField(db_index=True, max_length=60)),
                ('details', models.JSONField(default=dict)),
                ('hit', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='items', to='hits.hit')),
            ],
            options={
                'ordering': ['position'],
            },
        ),
        migrations.CreateModel(
            name='Listing',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('first_places', models.PositiveIntegerField(blank=True, help_text='Leave empty for as many as the work needs.', null=True, validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(1000000)], verbose_name='places')),
                ('minutes_estimated', models.PositiveSmallIntegerField(blank=True, help_text='Leave empty for two for each HIT, and one more.', null=True, validators=[django.core.validators.MinValueValidator(1)], verbose_name='minutes for a visit')),
                ('countries', models.CharField(blank=True, default='United States, United Kingdom, Canada, Australia, New Zealand, Ireland', help_text='Names or codes. Empty for all.', max_length=1000)),
                ('least_tasks', models.PositiveIntegerField(default=1000, verbose_name='least approved tasks')),
                ('least_approval', models.PositiveSmallIntegerField(default=90, validators=[django.core.validators.MaxValueValidator(100)], verbose_name='least approval rate, %')),
                ('id_parameter', models.SlugField(blank=True, db_index=False, help_text="The address parameter with the participant's id.")),
                ('completion_code', models.CharField(blank=True, help_text='Shown at the end.', max_length=100)),
                ('completion_url', models.CharField(blank=True, help_text="Where workers go at the end. {id} stands for the participant's id.", max_length=1000, validators=[django.core.validators.URLValidator(['https', 'http'])], verbose_name='completion address')),
                ('fee_percent', models.DecimalField(decimal_places=3, default=Decimal('0'), max_digits=7, validators=[django.core.validators.MinValueValidator(0)], verbose_name="the service's fee, %")),
                ('grace_hours', models.PositiveSmallIntegerField(default=24, help_text='Pay for discarded or reported work waits this long, and then goes out.', verbose_name='hours to refuse pay')),
                ('budget', models.PositiveBigIntegerField(default=0)),
                ('target_hourly', models.PositiveIntegerField(default=0)),
                ('place_fee', models.PositiveIntegerField(default=0)),
                ('places', models.PositiveIntegerField(default=0)),
                ('failures_allowed', models.PositiveIntegerField(default=0)),
                ('confirmed_at', models.DateTimeField(blank=True, null=True)),
                ('token', models.CharField(default=hits.models.listings.new_token, max_length=16)),
                ('external_id', models.TextField(blank=True)),
                ('requirements', models.JSONField(blank=True, default=list)),
                ('state', models.CharField(blank=True, choices=[('open', 'Open'), ('paused', 'Paused'), ('closed', 'Closed')], max_length=6)),
                ('closed_at', models.DateTimeField(blank=True, null=True)),
                ('notice', models.TextField(blank=True)),
                ('problem', models.TextField(blank=True)),
                ('failed_syncs', models.PositiveIntegerField(default=0)),
                ('sync_at', models.DateTimeField(blank=True, db_index=True, null=True)),
                ('synced_at', models.DateTimeField(blank=True, null=True)),
                ('busy_until', models.DateTimeField(blank=True, null=True)),
                ('batch', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='listing', to='hits.batch')),
                ('confirmed_by', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
        ),
        migrations.CreateModel(
            name='PaymentFile',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('paid_at', models.DateTimeField(null=True)),
                ('batch', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='payment_files', to='hits.batch')),
                ('created_by', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
        ),
        migrations.CreateModel(
            name='Visit',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('consent_version', models.PositiveIntegerField()),
                ('consented_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('demographics', models.JSONField(default=dict)),
                ('withdrawn', models.BooleanField(default=False)),
                ('forgotten', models.BooleanField(default=False)),
                ('external_id', models.TextField(blank=True)),
                ('remote', models.CharField(blank=True, choices=[('active', 'Active'), ('awaiting', 'Awaiting review'), ('approved', 'Approved'), ('rejected', 'Rejected'), ('gone', 'Returned or timed out')], max_length=8, verbose_name='on the marketplace')),
                ('seen_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('completed_at', models.DateTimeField(null=True)),
                ('auto_approval_at', models.DateTimeField(null=True)),
                ('batch', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='visits', to='hits.batch')),
            ],
        ),
        migrations.CreateModel(
            name='Payout',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(max_length=100)),
                ('kind', models.CharField(choices=[('reward', 'Reward'), ('bonus', 'Bonus'), ('top_up', 'Top-up'), ('compensation', 'Compensation'), ('outside', 'Payment outside the marketplace'), ('unexpected', 'Bonus found on the marketplace')], default='reward', max_length=12)),
                ('status', models.CharField(choices=[('held', 'Not yet due'), ('due', 'Due'), ('sending', 'Being paid'), ('paid', 'Paid'), ('refusing', 'Being refused'), ('asking', 'Asking for a return'), ('asked', 'Return asked for'), ('refused', 'Refused'), ('cancelled', 'Cancelled'), ('stuck', 'Needs a decision')], default='held', max_length=9)),
                ('amount', models.PositiveBigIntegerField()),
                ('fee', models.PositiveBigIntegerField(default=0)),
                ('currency', models.CharField(max_length=3)),
                ('message', models.TextField(blank=True)),
                ('ground', models.CharField(blank=True, max_length=20)),
                ('problem', models.TextField(blank=True)),
                ('reference', models.TextField(blank=True)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('due_at', models.DateTimeField(null=True)),
                ('sent_at', models.DateTimeField(null=True)),
                ('paid_at', models.DateTimeField(null=True)),
                ('recheck_at', models.DateTimeField(null=True)),
                ('assignment', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='payouts', to='hits.assignment')),
                ('batch', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='payouts', to='hits.batch')),
                ('decided_by', models.ForeignKey(db_index=False, null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('file', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='payouts', to='hits.paymentfile')),
                ('visit', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='payouts', to='hits.visit')),
            ],
        ),
        migrations.CreateModel(
            name='Dispute',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('text', models.TextField()),
                ('reply', models.TextField(blank=True)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('answered_by', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('assignment', models.OneToOneField(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='dispute', to='hits.assignment')),
                ('visit', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='disputes', to='hits.visit')),
            ],
        ),
        migrations.AddField(
            model_name='assignment',
            name='visit',
            field=models.ForeignKey(db_index=False, null=True, on_delete=django.db.models.deletion.PROTECT, related_name='assignments', to='hits.visit'),
        ),
        migrations.CreateModel(
            name='Wording',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('text', models.TextField()),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('batch', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='wordings', to='hits.batch')),
            ],
        ),
        migrations.CreateModel(
            name='Worker',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('pseudonym', models.CharField(default=hits.models.workers.new_pseudonym, editable=False, max_length=14, unique=True)),
                ('blocked', models.BooleanField(default=False)),
                ('source', models.ForeignKey(blank=True, db_index=False, editable=False, null=True, on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='screengloss.source')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.AddField(
            model_name='visit',
            name='worker',
            field=models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='visits', to='hits.worker'),
        ),
        migrations.CreateModel(
            name='Payee',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('details', models.CharField(max_length=500)),
                ('batch', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='hits.batch')),
                ('worker', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='hits.worker')),
            ],
        ),
        migrations.CreateModel(
            name='Identity',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('marketplace', models.TextField()),
                ('external_id', models.TextField()),
                ('source', models.ForeignKey(blank=True, db_index=False, editable=False, null=True, on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='screengloss.source')),
                ('worker', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='identities', to='hits.worker')),
            ],
        ),
        migrations.CreateModel(
            name='Exposure',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('subject', models.CharField(max_length=60)),
                ('source', models.ForeignKey(blank=True, db_index=False, editable=False, null=True, on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='screengloss.source')),
                ('worker', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='hits.worker')),
            ],
        ),
        migrations.CreateModel(
            name='Erasure',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('answers', models.PositiveIntegerField()),
                ('held_by', models.JSONField(default=list)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('batch', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='withdrawals', to='hits.batch')),
                ('created_by', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('worker', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='erasures', to='hits.worker')),
            ],
        ),
        migrations.AddField(
            model_name='assignment',
            name='worker',
            field=models.ForeignKey(db_index=False, null=True, on_delete=django.db.models.deletion.PROTECT, related_name='assignments', to='hits.worker'),
        ),
        migrations.AddConstraint(
            model_name='batch',
            constraint=models.CheckConstraint(condition=models.Q(('open_link', False), ('reward', 0), _connector='OR'), name='open_links_are_unpaid', violation_error_message='An open link cannot tell people apart, so it cannot be paid. Turn it off, and invite workers.'),
        ),
        migrations.AddConstraint(
            model_name='consentversion',
            constraint=models.UniqueConstraint(fields=('batch', 'version'), name='one_text_per_version'),
        ),
        migrations.AddIndex(
            model_name='hit',
            index=models.Index(condition=models.Q(('vacancies__gt', 0), ('withdrawn', False)), fields=['batch', 'id'], name='vacant_hits'),
        ),
        migrations.AddConstraint(
            model_name='hit',
            constraint=models.CheckConstraint(condition=models.Q(('vacancies__lte', models.F('wanted'))), name='no_extra_slots'),
        ),
        migrations.AddConstraint(
            model_name='item',
            constraint=models.UniqueConstraint(fields=('hit', 'position'), name='one_item_per_position'),
        ),
        migrations.AddIndex(
            model_name='payout',
            index=models.Index(fields=['batch', 'status', 'kind', 'amount', 'fee'], name='payouts_by_status'),
        ),
        migrations.AddConstraint(
            model_name='payout',
            constraint=models.UniqueConstraint(fields=('batch', 'key'), name='one_payout_per_key'),
        ),
        migrations.AddConstraint(
            model_name='payout',
            constraint=models.UniqueConstraint(condition=models.Q(('file', None), ('status', 'sending'), models.Q(('kind', 'reward'), _negated=True)), fields=('visit',), name='one_bonus_in_flight'),
        ),
        migrations.AddConstraint(
            model_name='dispute',
            constraint=models.UniqueConstraint(condition=models.Q(('assignment', None)), fields=('visit',), name='one_dispute_of_pay'),
        ),
        migrations.AddIndex(
            model_name='visit',
            index=models.Index(condition=models.Q(('remote', 'awaiting')), fields=['auto_approval_at'], name='awaiting_visits'),
        ),
        migrations.AddConstraint(
            model_name='visit',
            constraint=models.UniqueConstraint(fields=('batch', 'worker', 'consent_version'), name='one_visit_per_consent'),
        ),
        migrations.AddConstraint(
            model_name='visit',
            constraint=models.UniqueConstraint(condition=models.Q(('remote', ''), _negated=True), fields=('batch', 'worker'), name='one_place_per_worker'),
        ),
        migrations.AddConstraint(
            model_name='payee',
            constraint=models.UniqueConstraint(fields=('batch', 'worker'), name='one_payee'),
        ),
        migrations.AddConstraint(
            model_name='identity',
            constraint=models.UniqueConstraint(fields=('marketplace', 'external_id'), name='one_worker_per_id'),
        ),
        migrations.AddConstraint(
            model_name='exposure',
            constraint=models.UniqueConstraint(fields=('worker', 'subject'), name='one_exposure'),
        ),
        migrations.AddIndex(
            model_name='assignment',
            index=models.Index(fields=['project', 'status', 'source'], name='assignments_by_project'),
        ),
        migrations.AddIndex(
            model_name='assignment',
            index=models.Index(fields=['batch', 'status', 'seconds', 'source'], name='assignments_by_batch'),
        ),
        migrations.AddIndex(
            model_name='assignment',
            index=models.Index(fields=['worker', 'batch', 'status', 'source'], name='assignments_by_worker'),
        ),
        migrations.AddIndex(
            model_name='assignment',
            index=models.Index(condition=models.Q(('visit__isnull', False)), fields=['visit'], name='assignments_by_visit'),
        ),
        migrations.AddIndex(
            model_name='assignment',
            index=models.Index(condition=models.Q(('status', 'open')), fields=['expires_at'], name='open_assignments'),
        ),
        migrations.AddConstraint(
            model_name='assignment',
            constraint=models.UniqueConstraint(fields=('project', 'key'), name='one_assignment_per_key'),
        ),
        migrations.AddConstraint(
            model_name='assignment',
            constraint=models.UniqueConstraint(condition=models.Q(('hit__isnull', False)), fields=('hit', 'worker'), name='one_turn_per_hit'),
        ),
        migrations.AddConstraint(
            model_name='assignment',
            constraint=models.UniqueConstraint(condition=models.Q(('status', 'open')), fields=('batch', 'worker'), name='one_open_assignment'),
        ),
    ]
