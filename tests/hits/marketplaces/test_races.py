from itertools import count

from django.db import connection

from hits.models import Batch
from hits.pay.settling import settle
from tests.market import Study
from tests.study import Person


def test_a_visit_that_ends_while_the_ledger_is_read_earns_its_reward(project, screens, prolific):
    study = Study(project, "prolific", prolific, hits_per_visit=1)
    study.sync()
    person, queries = Person.arriving(prolific.enter("pat")), count(1)

    def finishing_after_the_first(execute, *query):
        if next(queries) == 2:
            person.work_through()
        return execute(*query)

    batch = Batch.objects.select_related("listing").get()
    with connection.execute_wrapper(finishing_after_the_first):
        settle(batch)
    settle(batch)

    assert [payout.problem for payout in batch.payouts.all()] == [""]
