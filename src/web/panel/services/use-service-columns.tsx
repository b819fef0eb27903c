import type { TableColumnsType } from 'antd';
import type { ReactNode } from 'react';
import { updateService, type Service } from '../../../shared/contract/services.ts';
import { ArchiveButton } from '../ui/ArchiveButton.tsx';
import { useFormat } from '../ui/me.ts';
import { RowButton } from '../ui/RowButton.tsx';
import { StatusTag } from '../ui/StatusTag.tsx';
import { Swatch } from './Swatch.tsx';
import { usePractitionerNames } from './use-practitioner-names.ts';

export function useServiceColumns(onOpen: (service: Service) => void): TableColumnsType<Service> {
  const format = useFormat();
  const { listOf } = usePractitionerNames();
  return [
    {
      title: 'Service',
      render: (_, service) => (
        <>
          <RowButton onClick={() => onOpen(service)}>
            <Swatch colour={service.colour} />
            {service.name}
          </RowButton>{' '}
          {service.capacity > 1 && <StatusTag tone="info">Class of {service.capacity}</StatusTag>}{' '}
          {service.mode === 'VIDEO' && <StatusTag>Video</StatusTag>}{' '}
          {service.bookableOnline && <StatusTag tone="success">Online booking</StatusTag>}
        </>
      ),
    },
    { title: 'Category', responsive: ['md'], dataIndex: 'category' },
    { title: 'Duration', responsive: ['sm'], render: (_, service) => <Duration {...service} /> },
    {
      title: 'Offered by',
      responsive: ['lg'],
      render: (_, { practitionerIds }) => (practitionerIds ? listOf(practitionerIds) : 'Everyone'),
    },
    { title: 'Price', align: 'end', render: (_, { price }) => format.money(price) },
    {
      title: 'Actions',
      align: 'end',
      width: 100,
      render: (_, service) => (
        <ArchiveButton size="small" thing="Service" record={service} endpoint={updateService} />
      ),
    },
  ];
}

function Duration({
  durationMinutes,
  bufferBeforeMinutes,
  bufferAfterMinutes,
}: Service): ReactNode {
  const buffers = bufferBeforeMinutes + bufferAfterMinutes;
  return (
    <>
      {durationMinutes} min {buffers > 0 && <span className="muted">+ {buffers} buffer</span>}
    </>
  );
}
